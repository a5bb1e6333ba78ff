"""No order of joining, leaving, watching, locking and claiming leaves a room that nobody can run,
or a seat that a stranger keeps."""

from contextlib import suppress
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from kemonoke import KemonokeError
from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.requests import claims, lobby, members, play
from kemonoke.rooms.snapshot import snapshot
from tests.support.local_room import LocalRoom

ANY = st.integers(0, 11)
AWAY = st.sets(ANY) | st.just(set(range(100)))


class Room(RuleBasedStateMachine):
    """It keeps its own account of whose each browser is, which the room cannot know."""

    def __init__(self):
        super().__init__()
        self.local = LocalRoom("tsumi")
        self.numbers = count()
        self.owners = {key_of("0"): 0}
        """The browsers that a seat's owner joined on or allowed."""
        self.others = set()
        self.screens = set()
        """Members at which nobody sits. Some say that they are TVs, and some only watch."""
        self.handicaps = {}
        self.chosen_handicaps = {}

    @property
    def membership(self):
        return self.local.state.membership

    def pick(self, among, number):
        return list(among)[number % len(among)] if among else None

    def working(self, keys):
        return [key for key in keys if key in self.membership.devices.signed_in]

    def browser(self, number):
        """One that somebody is using, as the server would see it: (key, member)."""
        devices = self.membership.devices.signed_in
        key = self.pick([k for k, d in devices.items() if d.member not in self.screens], number)
        if key is None:
            raise KemonokeError("nobody is here")
        self.local.do(claims.suspend_others, key)
        member = self.membership.member_with(key)
        if key in self.owners:
            strangers = self.working(self.others)
            assert member not in map(self.membership.member_with, strangers)
        return key, member

    def attempt(self, browser, request, *arguments):
        with suppress(KemonokeError):
            self.local.do(request, self.browser(browser)[1], *arguments)

    def member(self, number):
        return self.pick(self.membership.members, number) or 0

    def person(self, number):
        return self.pick(self.membership.members.keys() - self.screens, number) or 0

    @rule(kind=st.sampled_from(["player", "spectator", "tv", "unmarked tv"]))
    def join(self, kind):
        key, watching = f"key {next(self.numbers)}", kind != "player"
        with suppress(KemonokeError):
            self.local.do(lambda room: members.join(room, kind, key, watching, tv=kind == "tv"))
            self.owners[key] = self.membership.member_with(key).id
            if kind.endswith("tv"):
                self.screens.add(self.owners[key])

    @rule(by=ANY, member=ANY)
    def remove(self, by, member):
        self.attempt(by, members.remove, self.member(member), "easy")

    @rule(by=ANY)
    def leave(self, by):
        self.attempt(by, lambda room, member: members.remove(room, member, member.id, "easy"))

    @rule(by=ANY, member=ANY, watching=st.booleans())
    def watch(self, by, member, watching):
        self.attempt(by, members.watch, self.person(member), watching)

    @rule(by=ANY, locked=st.booleans())
    def lock(self, by, locked):
        self.attempt(by, members.lock, locked)

    @rule(by=ANY, member=ANY, away=AWAY)
    def make_host(self, by, member, away):
        self.attempt(by, members.make_host, self.person(member), away)

    @rule(by=ANY, request=st.sampled_from(["bot", "start", "pause", "stop"]))
    def run(self, by, request):
        requests = {"bot": (members.add_bot, "easy"), "start": (lobby.start, None)}
        self.attempt(by, *requests.get(request) or [getattr(play, request)])

    @rule(by=ANY, values=st.tuples(st.integers(0, 2), st.integers(0, 2)))
    def set_handicaps(self, by, values):
        with suppress(KemonokeError):
            self.local.do(lobby.change_options, self.browser(by)[1], {"handicaps": values})
            players = [player.id for player in self.membership.players()]
            self.chosen_handicaps.update(zip(players, values, strict=False))
            # A value for an empty seat may go to anyone who has only had the default so far.
            kept = {} if len(players) < len(values) else self.handicaps
            self.handicaps = kept | self.chosen_handicaps

    @rule(member=ANY, away=AWAY)
    def claim(self, member, away):
        key = f"key {next(self.numbers)}"
        with suppress(KemonokeError):
            self.local.do(claims.claim, self.person(member), key)
            self.others.add(key)
            self.local.do(claims.grant_if_alone, key, away)

    @rule(by=ANY, claim=ANY, granted=st.booleans(), away=AWAY)
    def answer(self, by, claim, granted, away):
        with suppress(KemonokeError):
            key, member = self.browser(by)
            if asking := self.pick(self.membership.devices.claims, claim):
                asked = self.membership.devices.claims[asking]
                self.local.do(claims.answer, key, asked.number, granted, away)
                if granted and key in self.owners and member.id == asked.member:
                    self.others.remove(asking)
                    self.owners[asking] = member.id

    @rule(claim=ANY)
    def withdraw(self, claim):
        if key := self.pick(self.membership.devices.claims, claim):
            self.local.do(claims.withdraw, key)
            assert not self.membership.devices.knows(key)

    @rule(by=ANY, device=ANY)
    def sign_out(self, by, device):
        with suppress(KemonokeError):
            self.local.do(claims.sign_out, self.browser(by)[0], device)

    @invariant()
    def every_owner_has_a_browser_that_works(self):
        owned = {self.owners[key] for key in self.working(self.owners)}
        assert owned == {m.id for m in self.membership.members.values() if not m.bot}

    @invariant()
    def a_handicap_stays_with_its_member(self):
        if not self.local.state.running() and self.membership.members:
            room = snapshot(self.local.state, self.membership.member(self.member(0)))
            for player, value in zip(room.players, room.options["handicaps"], strict=False):
                assert self.handicaps.setdefault(player, value) == value

    @invariant()
    def a_person_hosts_or_the_next_player_to_come_will(self):
        host = self.membership.host
        if host is None or host in self.screens:
            state = self.local.fresh_state("tsumi")
            for entry in self.local.log:
                state.apply(entry)
            for entry in members.join(state, "Newcomer", "newcomer"):
                state.apply(entry)
            assert state.membership.host == state.membership.member_with("newcomer").id
        else:
            assert not self.membership.members[host].bot

    def teardown(self):
        """Whoever is host, or else a newcomer, can get a match going."""
        if self.membership.host in (None, *self.screens):
            self.local.do(members.join, "Newcomer", "newcomer")
        host = self.membership.host
        if self.local.state.running():
            self.local.by(host, play.stop)
        while len(self.membership.players()) < 2:
            self.local.by(host, members.add_bot, "easy")
        self.local.by(host, lobby.start, None)
        assert self.local.state.running()


Room.TestCase.settings = settings(max_examples=150, stateful_step_count=40)
TestRoom = Room.TestCase
