FROM python:3.15-slim

WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/dicehall && /opt/dicehall/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY alembic alembic
COPY api api
COPY dicehall dicehall
COPY domain domain
RUN /opt/dicehall/bin/pip install --no-cache-dir --no-deps .

RUN useradd --uid 10001 dicehall && install -d -o dicehall /data
USER 10001
ENV PATH="/opt/dicehall/bin:$PATH"
# With the 3 seconds that replies then get, it is within the 10 that Docker allows.
ENV DICEHALL_DRAIN_SECONDS=5
# The default database is a file in the working folder.
WORKDIR /data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD no_proxy='*' python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:${PORT:-8000}/readyz')"
# Hosting platforms say where to listen in PORT.
CMD ["sh", "-c", "exec dicehall serve --host 0.0.0.0 --port ${PORT:-8000}"]
