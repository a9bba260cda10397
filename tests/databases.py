"""Runs a test on SQLite, and again on a PostgreSQL schema of its own."""

import os
import secrets
from contextlib import contextmanager

import pytest
from sqlalchemy import make_url

from gm.core.settings import load_settings

VARIABLE = "FAIRTALE_TEST_DATABASE_URL"


@contextmanager
def postgres_schema():
    if not (address := os.environ.get(VARIABLE)):
        pytest.skip(f"PostgreSQL tests need {VARIABLE}. `.ci/postgres` starts a cluster and prints it.")
    import psycopg

    schema = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        try:
            query = {"options": f"-csearch_path={schema}", "application_name": schema}
            yield make_url(address).update_query_dict(query).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")


def cut_connections(settings):
    """What a restart of PostgreSQL does to this test's clients, without disturbing any other test."""
    import psycopg

    name = make_url(settings.database_url.get_secret_value()).query["application_name"]
    with psycopg.connect(os.environ[VARIABLE], autocommit=True) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = %s", [name]
        )


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, home):
    if request.param == "sqlite":
        yield load_settings()
    else:
        with postgres_schema() as address:
            yield load_settings(database_url=address)


on_postgres = pytest.mark.parametrize("settings", ["postgresql"], indirect=True)
on_sqlite = pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
