# Put POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up --build
x-logging: &rotated
  driver: json-file
  options:
    max-size: 20m
    max-file: "5"

services:
  dicehall:
    build: .
    command: ["dicehall", "serve", "--host", "0.0.0.0", "--workers", "2"]
    # The whole file, so that a misspelt setting reaches Dicehall and stops it.
    env_file: .env
    environment:
      DICEHALL_DATABASE_URL: postgresql://dicehall:${POSTGRES_PASSWORD:?set it in .env}@postgres/dicehall
      DICEHALL_SECRET_KEY: ${DICEHALL_SECRET_KEY:-}
      DICEHALL_METRICS_TOKEN: ${DICEHALL_METRICS_TOKEN:-}
      DICEHALL_CORS_ORIGINS: ${DICEHALL_CORS_ORIGINS:-}
      # With a SITE_ADDRESS, whoever connects is taken for Caddy: leave PUBLISH_ON unset.
      DICEHALL_TRUSTED_PROXIES: ${DICEHALL_TRUSTED_PROXIES:-${SITE_ADDRESS:+*}}
      DICEHALL_ROOT_PATH: ${DICEHALL_ROOT_PATH:-}
      DICEHALL_GAMES: ${DICEHALL_GAMES:-}
      DICEHALL_SIGN_UPS: ${DICEHALL_SIGN_UPS:-}
      DICEHALL_RATE_LIMITS: ${DICEHALL_RATE_LIMITS:-}
      DICEHALL_INTERRUPTION_SECONDS: ${DICEHALL_INTERRUPTION_SECONDS:-}
      DICEHALL_DRAIN_SECONDS: ${DICEHALL_DRAIN_SECONDS:-5}
      DICEHALL_LOG_LEVEL: ${DICEHALL_LOG_LEVEL:-}
      # The file's PORT is the one that is published.
      PORT: "8000"
    ports:
      # Docker publishes past the host's firewall. PUBLISH_ON=0.0.0.0 opens it to all.
      - "${PUBLISH_ON:-127.0.0.1}:${PORT:-8000}:8000"
    depends_on:
      postgres:
        condition: service_healthy
    logging: *rotated
    restart: unless-stopped

  # For HTTPS, put SITE_ADDRESS=dice.example.com in .env, and run:
  # docker compose --profile https up --build
  caddy:
    image: caddy:2
    profiles: [https]
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:-}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [dicehall]
    logging: *rotated
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: dicehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets itself up, the server already answers on its socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "dicehall"]
      interval: 2s
      retries: 30
    logging: *rotated
    restart: unless-stopped

volumes:
  certificates:
  database:
