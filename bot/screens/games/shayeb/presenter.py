"""El-Shayeb's board, panel, results and advice."""

from collections.abc import Sequence

from bot.model.draft import Draft, Gesture
from bot.screens.games.shayeb import buttons, pictures, text
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.shared.game_text import score_sheet
from bot.screens.shared.hands import hand_lines
from bot.screens.text import bold, unmarked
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
        prompt = list(text.prompt(stage, public))
        pairs, lately = text.latest_pairs(events), text.recent(events, public, None)
        news = text.news(stage, public, lately, None)
        return Body(
            [*text.table_lines(stage, public, pairs), "", *news, "", *prompt],
            [buttons.draws(stage, public)],
            pictures.board(stage, public, pairs),
            stage.words("shayeb-alt-table"),
            caption=[*text.news(stage, public, lately, None, brief=True), *prompt],
        )

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        words, public = stage.words, view.public
        # A mixed hand's order means nothing, so it is shown in one that holds still.
        shown = view.hand
        if public.match.rules.mix:
            shown = tuple(sorted(view.hand, key=lambda card: card.rank))
        hand = hand_lines(words, [Fan(shown)]) if shown else []
        if public.shayeb in shown:
            hand.append(words("shayeb-you-hold-it"))
        prompt = list(text.prompt(stage, public, view))
        pairs, lately = text.latest_pairs(events), text.recent(events, public, view.seat)
        news = text.news(stage, public, lately, view.seat)
        return Body(
            [*text.table_lines(stage, public, pairs), "", *news, "", *hand, *prompt],
            buttons.panel_groups(stage, view, shown),
            pictures.panel(stage, view, pairs, lately, shown),
            unmarked(" ".join(hand)) or words("shayeb-alt-table"),
            caption=[*text.news(stage, public, lately, view.seat, brief=True), *prompt],
        )

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        words, outcome = stage.words, public.match.finished[index].outcome
        card, loser = words.card(outcome.shayeb), stage.names[outcome.loser]
        heading = bold(words("shayeb-left-with", round=index + 1, name=loser, card=card))
        caption = [heading, text.journey(stage, outcome.journey)]
        sheet = score_sheet(stage, public.match, index, lowest_wins=True)
        return Body(
            [*caption, "", words("shayeb-penalties"), *sheet],
            picture=pictures.round_result(stage, public, index),
            alt=words("shayeb-card", card=card),
            caption=caption,
        )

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
