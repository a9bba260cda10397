"""The load benchmark's peer: the least that a FastAPI service can do to keep a move, which is to commit one row."""

import os
import sqlite3
import threading

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()
one_writer = threading.Lock()
database = sqlite3.connect(os.environ["BARE_DATABASE"], check_same_thread=False)
database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (game, line)")


class Move(BaseModel):
    line: str


@app.post("/games/{game}/lines")
def say(game: str, move: Move) -> dict[str, int | None]:
    with one_writer, database:
        return {"turn": database.execute("INSERT INTO moves VALUES (?, ?)", (game, move.line)).lastrowid}
