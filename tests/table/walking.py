"""A seeded walk over every kind of table. After each step, the picture is held against the game."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from tests.challenges import made_up_challenge
from tests.table.evening import Evening, offers_in
from ubongo_desktop.content import box
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.journey.stops import Puzzle
from ubongo_desktop.model.play import solo
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.puzzle.build import Build
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.network import messages
from ubongo_desktop.pads.buttons import Make
from ubongo_desktop.station.intents import Do, Nudge, Point, Stroke, Take
from ubongo_desktop.storage.saving import begun_stops
from ubongo_desktop.storage.saving.exercises import Exercise
from ubongo_desktop.table.alone.challenge_race import ChallengeRace
from ubongo_desktop.table.alone.duel import DuelReplay, DuelResult, Side
from ubongo_desktop.table.alone.first_race import FirstRace, race_task
from ubongo_desktop.table.alone.lone_table import Exits, LoneTable
from ubongo_desktop.table.alone.pad_try import PadTry
from ubongo_desktop.table.alone.practice import Practice
from ubongo_desktop.table.alone.solo_run import SoloRun, new_run
from ubongo_desktop.table.alone.stop import StopTable
from ubongo_desktop.table.alone.tutorial import Tutorial
from ubongo_desktop.table.match.match_table import MatchTable
from ubongo_desktop.table.match.podium import Podium
from ubongo_desktop.table.match.race import Race
from ubongo_desktop.table.match.round_end import RoundEnd
from ubongo_desktop.table.offers import Choice
from ubongo_desktop.table.picture import Guide, Sheet
from ubongo_desktop.view.phrasing import say

DEVICES = (MOUSE, KEYS, *PADS[:2], *BUZZERS[:2])
INTENTS = (
    *[Do.TAKE_OR_PUT] * 6, *Do, *QuarterTurn, Take(0), Take(1), Nudge(1, 0), Nudge(0, -1),
    Point(Stroke.DOWN), Point(Stroke.UP),
)  # fmt: skip
LEAVING = ("Leave", "Keep it for later", "End it", "Home")
RESULTS = ("attempts", "solves", "runs", "stars")


class Walk:
    """`met` counts the kinds of table, part and sheet that it has been through."""

    def __init__(self, store, seed):
        self.random, self.evening, self.met = Random(seed), Evening(store, seed), Counter()
        self.refusals, self._reopen, self._missed = [], None, (None, None)
        self._panes = {}
        self._sit_down()

    @property
    def table(self):
        return self.evening.table

    # Tables

    def _sit_down(self):
        evening, random = self.evening, self.random
        evening.calm, evening.phones, evening.pads.plugged = (
            random.random() < 0.2,
            None,
            dict.fromkeys(PADS, Make.XBOX),
        )
        evening.searches.waiting.clear()
        evening.silent.clear()
        evening.store.ownership.release()
        if random.random() < 0.55:
            self._start_match()
            self._reopen = evening.restart
        else:
            first, again = self._lone_table()
            evening.sit(first())
            self._reopen = again and (lambda: evening.sit(again()))

    def _start_match(self):
        random = self.random
        guests = ["Zoe", "Ben"][: random.choice([0, 0, 0, 1, 2])]
        seats = [self._seat() for _ in range(random.randint(max(2 - len(guests), 0), 4 - len(guests)))]
        if not guests and not any(seat.is_person for seat in seats):
            seats[0] = Seat("", 1)
        rules = Rules(60, 3, luck=random.random() < 0.5)
        self.evening.start(seats, rules, random.choice([DECK, DECK, EVEN_RACE]), guests)

    def _seat(self):
        random = self.random
        if random.random() < 0.25:
            return Seat("", 1, random.randint(1, 5))
        device = random.choice([MOUSE, MOUSE, *DEVICES])
        real = device in BUZZERS or (device in PADS and random.random() < 0.2)
        return Seat("", 1, device=device, real=real, hints=random.random() < 0.3)

    def _lone_table(self):
        """Two makers: of the table, and of the same one after a power cut, if it is kept."""
        evening, random, store, services = (
            self.evening,
            self.random,
            self.evening.store,
            self.evening.services,
        )
        exits, leave = Exits(evening.exit("done"), evening.exit("leave")), evening.exit("leave")
        exercise = Exercise(random.choice(box.deck().cards[:36]), random.randint(1, 6), "deck")
        puzzle = random.choice([stop for stop in journey().stops[:30] if isinstance(stop, Puzzle)])
        challenge = made_up_challenge([random.uniform(5, 60) for _ in range(2)], "Granny")
        sides, ways = (Side("Ema", challenge.look, challenge.builds),) * 2, [Choice("Home", leave)]

        def practice():
            return Practice(services, "Ema", exercise, exits)

        def run():
            kind = solo.RunType(random.choice(list(solo.Form)), 5, 1, "deck")
            return SoloRun(services, new_run(store, "Ema", kind, services.new_luck()), exits)

        def run_again():
            return SoloRun(services, store.take_up(store.latest_saves(1)[0]), exits, taken_up=True)

        def stop():
            visit = begun_stops.begun(store.database, "Ema", puzzle)
            visit = visit or begun_stops.Visit(Build(puzzle.task, terms=puzzle.terms))
            return StopTable(services, "Ema", Guide(journey().land_of(puzzle), puzzle), visit, "Stop", exits)

        def race():
            store.players.remember("Ema", 1)
            store.challenges.receive("Ema", challenge, evening.clock.today())
            return ChallengeRace(services, "Ema", challenge, exits)

        return random.choice(
            [
                *[(practice, practice), (run, run_again), (stop, stop), (race, race)] * 2,
                (lambda: Tutorial(services, "Ema", exits), None),
                (lambda: FirstRace(services, "Ema", Build(race_task()), 0, exits), None),
                (lambda: PadTry(services, {pad: Seat("Ema", 1) for pad in PADS[:2]}, leave), None),
                (lambda: DuelReplay(services, sides, 0, ways, leave), None),
                (lambda: DuelResult(services, sides, ways, leave), None),
            ]
        )

    # Steps

    def step(self):
        evening, random, table = self.evening, self.random, self.table
        steps = {
            self._take_an_offer: 22,
            self._build: 25,
            self._guest_acts: 25 * bool(evening.phones),
            lambda: table.obey(random.choice(DEVICES), random.choice(INTENTS)): 18,
            lambda: self._wait(random.choice([0.05, 0.3, 1, 1, 2, 3, 8])): 22,
            lambda: self._wait(62): 0.8,
            table.pause: 1,
            lambda: table.hide(not table.hidden): 30 if table.hidden else 0.7,
            table.look_away: 0.4,
            table.lose_focus: 0.4,
            self._pull_or_plug: 0.3 if len(evening.pads.plugged) == len(PADS) else 8,
            self._resume: 0.7,
        }
        random.choices(list(steps), list(steps.values()))[0]()
        # Most searches end before the next step, and some do not.
        evening.settle() if random.random() < 0.8 else self.table.advance()
        if self.table.closed or set(evening.exits) - {"levels"}:
            evening.exits.clear()
            self._sit_down()
        self.check()

    def _take_an_offer(self):
        if self.table.hidden or not (offers := self.evening.offers):
            return
        deserted = isinstance(self.table, MatchTable) and not self.table.saved.session.state.present
        leaving = 2 if deserted else 0.03
        weights = [leaving if say(each.label) in LEAVING else 4 if each.main else 0.6 for each in offers]
        [offer] = self.random.choices([*offers, None], [*weights, 0.5])
        if offer is None:
            return
        self.met[f"took {offer.id.split(' #')[0]}"] += 1
        if isinstance(self.table, MatchTable):
            link, refusals = self.table.link, []
            ask, link.ask = link.ask, lambda *command, **more: _noted(ask(*command, **more), refusals)
            assert self.table.take(offer.id), offer
            link.ask = ask
            assert refusals == [], offer
        else:
            assert self.table.take(offer.id), offer

    def _build(self):
        at_work = [each for each in self.table.builders.values() if each.at_work]
        if at_work and not self.table.held and any(each.controls for each in self.evening.stations):
            self.evening.build(1, self.random.choice(at_work).own or MOUSE)

    def _guest_acts(self):
        evening, state = self.evening, self.table.saved.session.state
        seat, round = self.random.choice(list(evening.phones.tokens)), evening.match.round.number
        if self.random.random() < 0.04:
            evening.silent ^= {seat}
        try:
            if seat in evening.silent:
                pass
            elif state.sees_card(seat) and self.random.random() < 0.95:
                evening.guest_move(seat)
            else:
                evening.guest(
                    seat, self.random.choice([messages.ReadyAct(round)] * 5 + [messages.GiveUpAct(round)])
                )
        except messages.Refusal:
            pass  # a phone may well send what is out of date

    def _pull_or_plug(self):
        pads = self.evening.pads
        all_in = len(pads.plugged) == len(PADS)
        pads.plugged = dict.fromkeys(self.random.sample(PADS, 2) if all_in else PADS, Make.XBOX)

    def _clocks(self):
        table = self.table
        if isinstance(table, MatchTable):
            return [turn.seconds for turn in table.saved.session.state.turns.values()]
        return table.seconds if isinstance(table, LoneTable) else None

    def _wait(self, seconds):
        covered, before = self.table.hidden or isinstance(self.evening.picture, Sheet), self._clocks()
        self.evening.wait(seconds)
        # While it is paused, an open table may still go on to the next card without those who are away.
        if covered and not (self.evening.phones and self.evening.silent):
            assert self._clocks() == before, "sand ran behind a question or another screen"

    # A power cut

    def _resume(self):
        evening, table = self.evening, self.table
        if isinstance(table, MatchTable):
            match = table.saved.match
            if match.round.head_starts or not all(seat.is_person for seat in match.seats):
                # The clock is stored once a second, and head starts and a rival's pieces follow from it.
                evening.clock.now += 1.01
                evening.settle()
            finishing = isinstance(table.part, RoundEnd) and table.part.builders
            if table.saved.match.winner is not None or isinstance(table.part, Podium) or finishing:
                return
        elif self._reopen is None or not (table.builder.at_work and table.counts):
            return
        evening.pads.plugged, evening.silent = dict.fromkeys(PADS, Make.XBOX), set()
        before = self._at_rest()
        if before is None:
            return
        table.close()
        self._reopen()
        assert self._at_rest() == before
        self.met["resumed"] += 1

    def _at_rest(self):
        """What the table shows once it goes on, without a piece in hand or a look at a solution.

        None amid a show.
        """
        evening, table = self.evening, self.table
        table.hide(False)
        table.leaving = False
        if table.paused:
            evening.click("Go on")
        if isinstance(table, MatchTable):
            state = table.saved.session.state
            # Twice, since the first answer may end the sand, and the host then waits to hear each phone.
            for seat in [*evening.phones.tokens] * 2 if evening.phones else ():
                with suppress(messages.Refusal):
                    if seat in state.excused:  # a restart brings back every guest who answers
                        evening.guest(seat, messages.ComeBackAct())
                    evening.guest(
                        seat, messages.ReadyAct() if state.gathering else messages.AnotherWayAct(True)
                    )
            while state.gathering and "Go on" in evening.buttons:
                evening.click("Go on")
            if isinstance(table.part, RoundEnd):
                while evening.buttons[:1] == ["Draw a gem"]:
                    evening.click("Draw a gem")
                evening.watch()
            lingering = any(not each.at_work for each in table.builders.values()) or (
                getattr(table.part, "lingers", False) and (state.phase is Phase.CHECK or not state.under_way)
            )
            if (
                lingering
                or state.phase in (Phase.LOOK, Phase.OVER)
                or isinstance(table.part, Podium)
                or state.ready
                or state.paused
            ):
                return None
        table.advance()
        evening.settle()
        picture, is_over = evening.picture, isinstance(getattr(table, "part", None), RoundEnd)
        stations = [
            (
                None if is_over and each.real else each.built and each.built.task,
                None if is_over else each.built and each.built.placements,
                each.plate and each.plate.points,
                each.large,
                bool(each.cover),
            )
            for each in picture.stations
        ]
        middle = picture.middle and replace(picture.middle, flights=())
        return picture.title, middle, stations, picture.standings, picture.side

    # What must hold

    def check(self):
        table, evening = self.table, self.evening
        picture = evening.picture
        offers = offers_in(picture)
        assert picture == table.picture(), "making a picture changed something"
        assert all(map(say, (picture.title, *(offer.label for offer in offers))))
        assert len({offer.id for offer in offers}) == len(offers)
        part = getattr(table, "part", table)
        self.met[say(picture.title)[:10] if isinstance(picture, Sheet) else type(part).__name__] += 1
        if isinstance(picture, Sheet) or table.hidden:
            assert table.due is None
            assert not isinstance(table, MatchTable) or table.saved.session.next_deadline is None
            return
        # The presenter makes its panes once for each setting.
        panes = self._panes.setdefault((table, picture.setting), len(picture.stations))
        assert panes == len(picture.stations)
        if isinstance(table, LoneTable) and (table.miss or not table.counts):
            self._check_miss(picture)
        builds = any(each.controls and each.controls.at_work for each in picture.stations)
        can_go_on = builds or any(say(offer.label) != "Leave" for offer in offers)
        if isinstance(table, MatchTable):
            view = table.link.view()
            can_go_on |= any(
                view.seats[seat].seat.is_guest
                for seat in (*view.awaited, *table.saved.session.state.under_way)
            )
            can_go_on |= say(picture.title) == "Everyone is away" and not table.saved.session.state.present
            self._check_match(picture)
        assert can_go_on or table.due is not None, "nobody can go on, and no clock runs"

    def _check_miss(self, picture):
        table, [station] = self.table, picture.stations
        self.met["Miss" if table.miss else "finishing"] += 1
        assert picture.glass is None and len(picture.offers) <= 3
        assert picture.offers[0].main or (not table.miss and picture.offers[-1].id == "Go on")
        assert station.built.placements == table.builder.build.placements
        results = [table.store.database.column(f"SELECT count(*) FROM {each}") for each in RESULTS]
        builder, before = self._missed
        if table.miss and table.builder is not builder:
            self._missed = table.builder, results
        else:
            assert results == before, "going on from a miss changed a result"

    def _check_match(self, picture):
        table, title = self.table, say(picture.title)
        state, match = table.saved.session.state, table.saved.match
        round, settled = match.round, table.due is None
        for seat, station in enumerate(picture.stations):
            face_up = bool(station.built or (station.real and station.real.card))
            if match.seats[seat].builds_here and state.sees_card(seat) and not station.way_back:
                assert face_up, "sand runs behind a hidden card"
            if station.controls and station.controls.at_work and isinstance(table.part, Race):
                assert (
                    state.sees_card(seat) and station.built.placements == state.turns[seat].build.placements
                )
            if state.phase in (Phase.ROLL, Phase.LOOK):
                assert not face_up, "a card shows before its sand runs"
            note = say(station.plate.note)
            if note[:3] in ("1st", "2nd", "3rd", "4th") and not match.in_round:
                assert round.finishers.index(seat) + 1 == int(note[0])
            if isinstance(table.part, Race) and match.in_round:
                assert station.plate.points == match.scores[seat]
        if isinstance(table.part, Race | RoundEnd):
            self._check_words(picture)
        if isinstance(table.part, RoundEnd):
            assert len(picture.offers) <= 3
            assert title != "Nobody solved this one" or not round.finishers
            if title.startswith("First to finish"):
                assert title.endswith(say(picture.stations[round.finishers[0]].plate.name))
            if (
                settled
                and "Draw a gem" not in self.evening.buttons
                and not table.part.builders
                and any(map(self.evening.buttons.count, ("Next round", "Final count")))
            ):
                assert [each.plate.points for each in picture.stations] == match.scores
                assert picture.middle.display == match.treasury.display
                if picture.standings:
                    assert [row.points for row in picture.standings.rows] == sorted(match.scores)[::-1]
        if title.endswith(" wins!"):
            assert title == f"{say(picture.stations[match.winner].plate.name)} wins!"
        assert title != "It’s a tie!" or (match.winner is None and len(match.leaders) > 1)

    def _check_words(self, picture):
        """Headings, plates, buttons and the glass say only what is so in the session."""
        table, text, buttons = self.table, self.evening.text, self.evening.buttons
        state, seats = table.saved.session.state, table.saved.match.seats
        turns = {seat: turn for seat, turn in state.turns.items() if seats[seat].is_person}
        if "Nobody has solved theirs" in text:
            assert not state.calls and all(turn.outcome is not Outcome.SOLVED for turn in turns.values())
        if "Start anyway" in buttons:
            assert not any(seats[seat].is_guest for seat in state.awaited)
        if "End the round" in buttons:
            assert picture.offers[-1].question and not (state.ready or any(t.begun for t in turns.values()))
        if "Turn the hourglass" in buttons:
            assert not picture.glass.flowing and picture.glass.left > 0
        assert all(seat in state.awaited for seat, each in enumerate(picture.stations) if each.plate.lit)
        if not isinstance(table.part, Race) or state.phase is not Phase.BUILDING:
            return
        for seat, turn in turns.items():
            station, note = picture.stations[seat], say(picture.stations[seat].plate.note)
            if turn.outcome is not None:
                assert not any(words in note for words in ("Waits", "less time", "Starts soon", "Press"))
            if not turn.begun and not station.controls:
                assert not (station.built or (station.real and station.real.card)), "its sand does not run"
            if station.controls and not station.controls.at_work:
                assert not say(picture.title).startswith(("Your turn", "Second chance:"))
                if turn.outcome is Outcome.SOLVED and not state.under_way and len(table.builders) == 1:
                    assert picture.glass.seconds == turn.seconds
            if seats[seat].builds_here and state.sees_card(seat) and turn.called is None:
                on_glass = picture.glass.flowing and abs(picture.glass.seconds - turn.seconds) <= 1.3
                assert on_glass or ":" in note, "a builder's time is nowhere"


def _noted(refusal, refusals):
    refusals += [refusal] if refusal else []
    return refusal
