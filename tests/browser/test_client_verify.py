"""`verify` in /client.js. The page's tests put every sort of tampering to it."""

import pytest

from tests.browser.node import login_of, node
from tests.support.client import guest
from tests.support.tamperings import in_events, in_games, other_faces, where

__all__ = ["node"]
pytestmark = pytest.mark.anyio

# `play` makes both rolls of a race to 1.
RACE = """
const hall = new Dicehall(url, { store: { login } });
const start = await hall.createGame({ kind: "race", players: 2, rules: { target: 1 } });
async function play(meanwhile) {
  const { game } = await hall.move(start, start.actions[0]);
  await meanwhile?.();
  return (await hall.move(game, game.actions[0])).game;
}
"""


@pytest.fixture
async def login(http):
    return login_of(await guest(http))


async def test_only_a_client_that_saw_the_commitment_in_time_verifies_a_game(node, login):
    early, own, late = await node(
        RACE
        + """
        const [early, game] = [await hall.verify(start), await play()];
        const latecomer = new Dicehall(url, { store: { login } });
        for await (const _ of latecomer.replay(game.id));
        return [early, await hall.verify(game), await latecomer.verify(game)];""",
        login=login,
    )
    assert early["reason"] == "unfinished"
    assert own["verdict"] == "verified"
    assert own["problems"] == []
    assert own["ownRolls"] == 2
    assert late["verdict"] == "unchecked"
    assert late["reason"] == "unseen"


@pytest.mark.parametrize(
    ("alter", "problem"),
    [
        (in_events(where("move", lambda _: 3, move=2)), "Your move 2 was made move 3."),
        (in_events(where("faces", other_faces)), "Move 1 is not the one that you made"),
    ],
    ids=["put off", "another face"],
)
async def test_the_answer_to_our_own_move_is_checked(node, line, login, alter, problem):
    line.tamper(alter)
    check = await node(RACE + "return hall.verify(await play());", login=login)
    assert check["verdict"] == "failed"
    assert problem in check["problems"][0]


async def test_moves_that_are_taken_back_leave_a_game_unchecked(node, line, login):
    answers = []

    def take_back(game):
        """The third answer is to the request between the two moves."""
        answers.append(dict(game))
        if len(answers) == 3:
            game.update(answers[0])

    line.tamper(in_games(take_back))
    script = "return hall.verify(await play(() => hall.get(`games/${start.id}`)));"
    check = await node(RACE + script, login=login)
    assert check["verdict"] == "unchecked"
    assert check["reason"] == "rewound"
