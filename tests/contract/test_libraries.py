"""Undocumented parts of libraries that we lean on. Run these before raising an upper bound."""

import signal
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import fastapi_offline
import httpx
import pytest
import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.routing import APIRoute
from fastapi.security.base import SecurityBase
from sqlalchemy import DateTime, bindparam, column, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import create_async_engine
from starlette.middleware.cors import CORSMiddleware
from starlette.staticfiles import StaticFiles

pytestmark = pytest.mark.anyio


async def call(app, method, path, **options):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://x") as http:
        return await http.request(method, path, **options)


async def test_starlette_reads_a_body_and_a_form_from_what_we_leave_in_the_request():
    headers = [(b"content-type", b"application/x-www-form-urlencoded")]
    request = Request({"type": "http", "headers": headers})
    request._body = b"name=ada"
    assert (await request.body(), dict(await request.form())) == (b"name=ada", {"name": "ada"})


async def test_fastapi_asks_the_request_that_a_route_hands_it_for_the_json():
    class Parsed(Request):
        async def json(self):
            return [2]

    class Route(APIRoute):
        def get_route_handler(self):
            handle = super().get_route_handler()
            assert self.body_field.field_info.media_type == "application/json"

            async def with_ours(request):
                return await handle(Parsed(request.scope, request.receive))

            return with_ours

    async def echo(body: list[int], request: Request):
        return body, request.scope["route"].path

    app = FastAPI(routes=[Route("/{name}", echo, methods=["POST"])])
    assert (await call(app, "POST", "/ada", json=[1])).json() == [[2], "/{name}"]


async def test_fastapi_documents_any_security_base_as_a_scheme():
    class Scheme(SecurityBase):
        scheme_name, model = "ours", HTTPBearer()

        def __call__(self): ...

    app = FastAPI(dependencies=[Depends(Scheme())])
    app.get("/")(lambda: None)
    assert app.openapi()["paths"]["/"]["get"]["security"] == [{"ours": []}]


async def test_starlette_lets_a_subclass_answer_for_a_preflight_and_for_a_file(tmp_path):
    class Cors(CORSMiddleware):
        def preflight_response(self, request_headers):
            return Response(request_headers["origin"])

    class Files(StaticFiles):
        async def get_response(self, path, scope):
            return Response(path)

    app = Cors(Files(directory=tmp_path))
    preflight = {"Origin": "http://page", "Access-Control-Request-Method": "POST"}
    assert (await call(app, "OPTIONS", "/", headers=preflight)).text == "http://page"
    assert (await call(app, "GET", "/main.js")).text == "main.js"


async def test_fastapi_offline_keeps_swagger_ui_beside_its_code():
    files = {file.name for file in Path(fastapi_offline.__file__).with_name("static").iterdir()}
    assert {"swagger-ui-bundle.js", "swagger-ui.css"} <= files


async def test_uvicorn_sets_a_plain_signal_handler_before_it_starts_the_app():
    handlers = []

    @asynccontextmanager
    async def lifespan(app):
        handlers.append(signal.getsignal(signal.SIGTERM))
        server.should_exit = True
        yield

    server = uvicorn.Server(uvicorn.Config(FastAPI(lifespan=lifespan), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        await server.serve([listener])
    assert handlers == [server.handle_exit]


async def test_sqlalchemy_tells_the_order_and_the_types_of_a_statements_parameters():
    at, dialect = column("at", DateTime), sqlite.dialect()
    compiler = select(at).where(at > bindparam("since"), column("n") == 5).compile(dialect=dialect)
    since, constant = (compiler.binds[name] for name in compiler.positiontup)
    assert (since.key, since.required, constant.value) == ("since", True, 5)
    stored = since.type.dialect_impl(dialect)
    moment = stored.result_processor(dialect, None)("2031-03-12 12:00:00")
    assert stored.bind_processor(dialect)(moment) == "2031-03-12 12:00:00.000000"


async def test_sqlalchemy_lets_blocking_code_wait_on_asyncpg_itself(postgres):
    def ask(connection):
        adapted = connection.connection.dbapi_connection
        return adapted.run_async(lambda _: adapted.driver_connection.fetchval("SELECT 42"))

    engine = create_async_engine(postgres.url().replace("postgresql", "postgresql+asyncpg"))
    async with engine.connect() as connection:
        assert await connection.run_sync(ask) == 42
    await engine.dispose()
