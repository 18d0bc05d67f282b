"""Baloot: taps in the buying, all seats together, for each round played"""

from random import Random

from benchmarks.rig.rows import Row, scaled
from bot.model.draft import Draft, Gesture
from bot.screens.presenter import SEAT_COLOURS, Stage, presenter_of
from bot.screens.words import words_in
from games.catalog import game_named
from games.play import Play
from games.tricks.model import PASS

GAMES, MOST_TAPS = 100, 7
SHY = 0.4  # which brings the questions to the 11 a round that cautious players are asked
STAGE = Stage(words_in("en"), SEAT_COLOURS, [Gesture()] * 4, "", "", "")


def taps_in_game(seed: bytes, shy: float) -> tuple[int, int, int]:
    """Count a game's rounds, the questions of its buying, and the taps that answer them.

    Four people buy as `normal` does, but pass whatever they hold in a `shy` share of deals. Each
    leaves a standing answer, unless it would answer some question otherwise than they will.
    """
    game, presenter, rng = game_named("baloot"), presenter_of("baloot"), Random(seed)
    play, asked, taps = Play.start(game, game.house_rules(), 4, seed), 0, 0
    while not play.result.over:
        deal, questions = play.deals, []
        passes = [rng.random() < shy for _ in range(4)]
        while play.deals == deal and play.turn is not None:
            move = play.choice_of(game.computers["normal"], rng)
            if not play.public().calls.bought:
                view = play.view(play.turn)
                move = PASS if passes[view.seat] and PASS in view.moves else move
                questions.append((view, move))
            play = play.after(move)
        asked += len(questions)
        drafts = [Draft()] * 4
        for view, move in questions:
            if presenter.standing_move(view, drafts[view.seat]) is not None:
                continue
            own = [each for each in questions if each[0].seat == view.seat]
            body = presenter.panel(STAGE, view, (), Draft(), "")
            drafts[view.seat] = Draft()
            for choice in (choice for group in body.groups for choice in group.choices):
                draft = Draft(standing=presenter.standing_after(choice.data))
                fits = all(presenter.standing_move(at, draft) in (None, it) for at, it in own)
                if draft.standing and fits and presenter.decide(view, draft, choice.data) == move:
                    drafts[view.seat] = draft
            taps += 1
        if play.turn is None and not play.result.over:
            play = play.dealt()
    return play.rounds_over, asked, taps


async def measure(scale: float) -> list[Row]:
    rows = []
    for who, shy in (("buy as `normal` does", 0), ("let two buys in five go", SHY)):
        games = [taps_in_game(b"buying %d" % n, shy) for n in range(scaled(GAMES, scale))]
        rounds, asked, taps = map(sum, zip(*games, strict=True))
        figures = f"{taps / rounds:.1f}", f"{asked / rounds:.1f}", f"{rounds:,} rounds"
        target = f"at most {MOST_TAPS}"
        rows.append(Row(f"People who {who}", *figures, target, taps <= MOST_TAPS * rounds))
    return rows
