"""El-Shayeb's board, panel, results and advice."""

from collections.abc import Iterator, Sequence

from bot.model.draft import Draft, Gesture
from bot.screens.games.shayeb import buttons, pictures
from bot.screens.games.shayeb.recap import journey, recap, recent
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.text import bold
from bot.screens.words import Words
from games.cards import parse_card
from games.game import Events, IllegalMove
from games.shayeb import GAME
from games.shayeb.memory import prospects
from games.shayeb.model import Draw, Drew, Kept, Public, Safe, View


class ShayebPresenter(Presenter[Draw, Public, View]):
    emblem = "👴"
    aliases = ("el-shayeb", "al-shayeb", "shayib", "shaib", "old maid", "الشايب", "شايب", "الشائب")
    turn_seconds = 45

    def progress(self, words: Words, public: Public) -> str:
        return words("shayeb-progress", round=public.match.round, rounds=public.match.rules.rounds)

    def board(self, stage: Stage, public: Public, events: Events) -> Body:
        lately = recent(events, public, None)
        lines = [*_table(stage, public, lately, None), *_whose_turn(stage, public)]
        picture = pictures.board(stage, public, events)
        return Body(lines, [buttons.draws(stage, public)], picture, stage.words("shayeb-alt-table"))

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        words, public = stage.words, view.public
        lines = [*_table(stage, public, recent(events, public, view.seat), view.seat)]
        faces = buttons.faces(stage, view.seat)
        if not view.hand:
            lines += _whose_turn(stage, public)
            picture = pictures.panel(stage, view, events, ())
            return Body(lines, [faces], picture, words("shayeb-alt-table"))

        # A mixed hand's order means nothing, so it is shown in one that holds still.
        shown = view.hand
        if public.match.rules.mix:
            shown = tuple(sorted(view.hand, key=lambda card: card.rank))
        hand = words("shayeb-your-cards", cards=words.cards(shown))
        lines.append(hand)
        if public.shayeb in shown:
            lines.append(words("shayeb-you-hold-it"))

        # A player who draws is at once drawn from. The faces change sides with the cards, so
        # that a late tap meant for one kind of card lands on a face, and not on the other kind.
        if view.seat == public.turn:
            lines.append(bold(words("shayeb-your-turn", giver=stage.names[public.giver])))
            lines += _pushed(stage, public)
            groups = [buttons.draws(stage, public), buttons.faces_under_draws(stage, view)]
        elif view.seat == public.giver:
            lines += _drawn_from(stage, view)
            groups = [faces, buttons.pushes(stage, view, shown)]
        else:
            lines += _whose_turn(stage, public)
            groups = [faces]
        return Body(lines, groups, pictures.panel(stage, view, events, shown), hand)

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        words, finished = stage.words, public.match.finished[index]
        outcome, totals = finished.outcome, finished.totals
        heading = words(
            "shayeb-left-with",
            round=index + 1,
            name=stage.names[outcome.loser],
            card=words.card(outcome.shayeb),
        )
        lines = [bold(heading), journey(stage, outcome.journey), "", words("shayeb-penalties")]
        for seat, total in enumerate(totals):
            gain = f" ({words.number(1, signed=True)})" if seat == outcome.loser else ""
            lines.append(f"{stage.names[seat]}: {words.number(total)}{gain}")
        picture = pictures.round_result(stage, public, index)
        return Body(lines, (), picture, words("shayeb-card", card=words.card(outcome.shayeb)))

    def last_words(self, stage: Stage, public: Public) -> Sequence[str]:
        if not public.match.finished:
            return ()
        totals = public.match.totals
        # Among those level, the title goes to the last one caught.
        seat = max(
            (end.outcome.loser for end in reversed(public.match.finished)), key=totals.__getitem__
        )
        return [stage.words("shayeb-of-the-evening", name=stage.names[seat], times=totals[seat])]

    def decide(self, view: View, draft: Draft, payload: str) -> Draw:
        return GAME.parse_move(payload)

    def pick(self, view: View, draft: Draft, gesture: Gesture, payload: str) -> Gesture:
        return buttons.gesture_for(view, gesture, payload)

    def refusal(self, words: Words, error: IllegalMove) -> str:
        return words(f"shayeb-refused-{error.reason}", number=error.number)

    def moved(self, stage: Stage, view: View, events: Events) -> str:
        words, said = stage.words, []
        for event in events:
            match event:
                case Drew() if event.pair:
                    said.append(words("shayeb-moved-pair", pair=words.cards(event.pair)))
                case Kept() if event.card == view.public.shayeb:
                    said.append(words("shayeb-caught"))
                case Kept():
                    said.append(words("shayeb-moved-kept", card=words.card(event.card)))
                case Safe() if event.seat == view.seat:
                    said.append(words("shayeb-you-are-safe"))
        return " ".join(said)

    def hint(self, stage: Stage, view: View, events: Events, move: Draw) -> str:
        words, place = stage.words, move.place + 1
        if view.public.offered == 1:
            return words("shayeb-hint-only")
        if view.public.match.rules.mix:
            return words("shayeb-hint-chance", place=place)
        offered = prospects(view, events)
        chosen = offered[move.place]
        if chosen.card and chosen.pairs:
            return words("shayeb-hint-pairs", place=place, card=words.card(chosen.card))
        worst = max(offered, key=lambda prospect: prospect.shayeb)
        if worst.shayeb > chosen.shayeb:
            key = "shayeb-hint-avoid" if worst.card else "shayeb-hint-suspect"
            return words(key, place=place, other=offered.index(worst) + 1)
        if any(prospect.pairs < chosen.pairs for prospect in offered):
            return words("shayeb-hint-unseen", place=place)
        return words("shayeb-hint-even", place=place)

    def lesson(self, words: Words) -> Body:
        shayeb = parse_card("KH")
        lines = words("shayeb-lesson", card=words.card(shayeb)).splitlines()
        picture = pictures.lesson(shayeb)
        return Body(lines, (), picture, words("shayeb-alt-lesson"))


def _table(stage: Stage, public: Public, events: Events, viewer: int | None) -> Iterator[str]:
    """The Shayeb, the seats and what has just happened."""
    words = stage.words
    yield words("shayeb-card", card=words.card(public.shayeb))
    if not public.match.rules.mix:
        yield words("shayeb-unmixed")
    for seat, points in enumerate(public.match.totals):
        cards = words("shayeb-count", cards=public.counts[seat])
        line = f"{stage.names[seat]}: {cards} · {words('shayeb-points', points=points)}"
        yield bold(line) if seat == public.turn else line
    yield ""
    yield from recap(stage, public, events, viewer)
    yield ""


def _whose_turn(stage: Stage, public: Public) -> list[str]:
    assert public.turn is not None
    drawer, giver = stage.names[public.turn], stage.names[public.giver]
    return [bold(stage.words("shayeb-turn", drawer=drawer, giver=giver)), *_pushed(stage, public)]


def _pushed(stage: Stage, public: Public) -> list[str]:
    place = stage.gestures[public.giver].mark
    return [] if place is None else [stage.words("shayeb-pushed", place=place + 1)]


def _drawn_from(stage: Stage, view: View) -> list[str]:
    assert view.public.turn is not None
    words, place = stage.words, stage.gestures[view.seat].mark
    turn = bold(words("shayeb-drawn-from", drawer=stage.names[view.public.turn]))
    if place is None:
        return [turn, words("shayeb-may-push")]
    return [turn, words("shayeb-you-pushed", card=words.card(view.hand[place]))]
