"""Decides what becomes of each post, and stages the files for it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from turnproc.campaign.games import Campaign
from turnproc.campaign.intake import Intake
from turnproc.campaign.order_files import NewOrder, OrderFiles
from turnproc.campaign.records import digest, read_record
from turnproc.campaign.threads.claims import Claim, PostReader
from turnproc.campaign.threads.ledger import Entry, read_ledger, save_ledger
from turnproc.campaign.threads.order_text import with_turn
from turnproc.campaign.threads.turn_posts import TurnPosts, boundary
from turnproc.core.problems import Note, Problem
from turnproc.files.folder import File
from turnproc.files.post import pieces_of
from turnproc.files.threads.posts import Post
from turnproc.files.threads.withdrawal import is_addition

TAKEN = ("new", "revised", "faulty", "reply_new", "reply_faulty")
HELD = ("foreign", "nameless", "unreadable", "addition", "endless_quote", "which_turn")


@dataclass(eq=False)
class Outcome:
    """One claim, and what becomes of it."""

    claim: Claim
    entry: Entry
    other_digest: str
    """With the signature, which a shorter copy of the thread may not have shown to be one."""
    fate: str = ""
    """A key under [imported] in cli.toml."""
    path: Path | None = None
    turn: int | None = None
    problems: list[Problem] = field(default_factory=list)

    def is_(self, entry: Entry) -> bool:
        mine = self.entry
        is_same_text = entry.digest in (mine.digest, self.other_digest)
        return is_same_text and entry.author == mine.author and entry.moment.may_be(mine.moment)


def _digest(lines: Sequence[str]) -> str:
    """Blind to markup and spacing, which differ between a copied page and a saved one."""
    words = "".join(piece.words for piece in pieces_of(lines) if not piece.is_struck)
    return digest("".join(words.split()).encode())


class Fates:
    def __init__(self, campaign: Campaign, intake: Intake, posts: PostReader, files: OrderFiles) -> None:
        self.campaign, self.intake, self.posts, self.files = campaign, intake, posts, files
        self.reader, self.turn = intake.reader, campaign.last + 1
        self.ledger = read_ledger(campaign.folder, self.turn)
        self._repeats: Counter[tuple[str, str, str]] = Counter()
        self._gms: set[str] = set()

    def decide(self, posts: list[Post]) -> list[Outcome]:
        outcomes = self._of_this_turn(posts)
        own: dict[str, list[Outcome]] = {}
        for each in (each for each in outcomes if not each.fate):
            each.fate = self._obstacle(each, own)
            if not each.fate and each.claim.who:
                own.setdefault(each.claim.who, []).append(each)
        for at, each in enumerate(outcomes):
            if each.fate in HELD:
                said_later = own.get(each.claim.who or "", [])
                self._hold(each, any(one in said_later and one.claim.kind != "struck" for one in outcomes[at:]))
        changes = {who: change for who, said in own.items() if (change := self._settle(who, said))}
        self._store(changes)
        save_ledger(self.ledger, self.campaign.folder, self.turn, self.files.transaction)
        return outcomes

    def _outcome(self, claim: Claim, fate: str = "", turn: int | None = None) -> Outcome:
        post, lines = claim.post, claim.text.split("\n")
        mine = _digest(lines)
        if post.has_header and not post.moment.clock:
            # With no time to tell them apart, a second post of the same words is still a second post.
            key = post.author.key, post.moment.day, mine
            self._repeats[key] += 1
            mine += "+" * (self._repeats[key] - 1)
        entry = Entry(claim.kind, claim.who, post.author.key, mine, post.moment, post.edited)
        return Outcome(claim, entry, _digest([*lines, *post.signature]) if post.signature else mine, fate, turn=turn)

    def _of_this_turn(self, posts: list[Post]) -> list[Outcome]:
        """An outcome for each claim. Those of other turns already have their fate."""
        last, finder = self.campaign.last, TurnPosts(self.campaign)
        told = {at: found for at, post in enumerate(posts) if (found := finder.told_in(post))}
        self._gms = {posts[at].author.key for at in told if not posts[at].author.plays}
        opening = boundary(told, last)
        # Only the posts of the turn before are read as well, since an order may be posted ahead.
        before = [at for at in told if opening is not None and at < opening and told[at].turn != last - 1]
        skipped = max(before, default=-1)
        groups = [
            [self._outcome(Claim(post, "chat"), "turn_post", told[at].turn)]
            if at in told
            else [self._outcome(Claim(post, "chat"), "earlier")]
            if at < skipped
            else [self._outcome(claim) for claim in self.posts.claims(post)]
            for at, post in enumerate(posts)
        ]
        is_sure = opening is not None
        if opening is None:
            opening, is_sure = self._end_of_played(groups, max((at for at in told if told[at].turn < last), default=-1))
        ahead = min((at for at in told if at > opening and told[at].turn > last), default=len(posts))
        for at, group in enumerate(groups):
            for each in (each for each in group if not each.fate):
                named, is_order = each.claim.turn, each.claim.kind in ("order", "unreadable")
                if at <= opening and named != self.turn:
                    each.fate = "earlier"
                elif named not in (None, self.turn):
                    each.fate, each.turn = "other_turn", named
                elif named is None and (at > ahead or not is_sure or self._was_played(each, bool(told))):
                    each.fate = "" if each.claim.kind == "chat" else "which_turn" if is_order else "other_turn"
        return [each for group in groups for each in group]

    def _end_of_played(self, groups: list[list[Outcome]], older_post: int) -> tuple[int, bool]:
        """Without the last turn's post: the last post that an earlier turn took, and whether all after it are new."""
        end, last = older_post, self.campaign.last
        is_sure = older_post < 0
        for turn in range(1, last + 1):
            entries = read_ledger(self.campaign.folder, turn).seen
            for entry in entries:
                found = (at for at, group in enumerate(groups) for each in group if self._is_of(each, entry))
                if (at := next(found, None)) is not None:
                    end, is_sure = max(end, at), is_sure or (turn == last and at > older_post)
            newest = max((entry.moment for entry in entries if entry.moment.is_exact), default=None)
            older = (at for at, (each, *_) in enumerate(groups) if newest and each.entry.moment.is_before(newest))
            end = max([end, *older])
        return end, is_sure

    def _is_of(self, outcome: Outcome, entry: Entry) -> bool:
        is_edited = entry.moment.is_exact and outcome.entry.moment.is_exact and entry.is_same_post(outcome.entry)
        return outcome.claim.post.has_header and outcome.claim.kind != "chat" and (is_edited or outcome.is_(entry))

    def _was_played(self, outcome: Outcome, has_turn_posts: bool) -> bool:
        """Whether it may be an old order that nothing else tells from a new one."""
        if outcome.claim.kind != "order" or has_turn_posts:
            return False
        for turn in range(1, self.turn):
            entries, record = read_ledger(self.campaign.folder, turn).seen, read_record(self.campaign.folder, turn)
            if not outcome.claim.post.has_header and any(map(outcome.is_, entries)):
                return True
            if not entries and record and digest(outcome.claim.text.encode()) in record.orders.values():
                return True
        return False

    def _obstacle(self, outcome: Outcome, own: dict[str, list[Outcome]]) -> str:
        """The fate of a claim that is not its character's own word on this turn."""
        claim, post, who = outcome.claim, outcome.claim.post, outcome.claim.who
        is_npc = who is not None and self.reader.everyone[who].npc
        is_gm = post.author.is_gm or post.author.key in self._gms or (is_npc and post.author.character == who)
        is_sure = claim.kind == "order" and claim.sent is not None and claim.sent.form != "loose"
        if is_gm and not (is_sure and who):
            claim.remarks = []
            return "gm"
        is_stranger = not post.author.is_known
        if claim.kind == "chat" or (not who and claim.kind != "order" and (is_stranger or claim.kind != "unreadable")):
            return "stranger" if is_stranger and post.has_header else "chat"
        if not who:
            return "nameless"
        if is_npc:
            # Anybody can post in a thread, and an NPC's order is trusted as the GM's own.
            return "npc"
        if is_gm or not self.posts.may_post(post, who):
            return "foreign" if claim.kind in ("order", "unreadable") else "not_his"
        if claim.kind == "unreadable":
            return "unreadable"
        if claim.kind == "order" and not self._is_seen(outcome):
            # The plan may be the rest of another player's quoted post.
            if any(
                self.posts.authors.named(name).plays or self.posts.authors.character(name)
                for name in post.endless_quotes
            ):
                return "endless_quote"
            if (who in own or self.files.has(who)) and is_addition(post.lines, self.posts.wording):
                return "addition"
        return ""

    def _is_seen(self, outcome: Outcome) -> bool:
        mine = outcome.entry
        return any(each.kind == mine.kind and each.who == mine.who and outcome.is_(each) for each in self.ledger.seen)

    def _data(self, claim: Claim) -> bytes:
        assert claim.sent
        return (claim.text if claim.turn else with_turn(claim.text, self.turn, claim.sent, self.reader)).encode()

    def _problems(self, outcome: Outcome) -> list[Problem]:
        """As they stand in the stored file."""
        found = self.reader.read(File(str(outcome.path), self._data(outcome.claim)))
        problems = [problem for each in found for problem in each.problems]
        return [each for each in problems if each.fault.severity != "note" and each.fault.code != "whose_order"]

    def _hold(self, outcome: Outcome, is_outdated: bool) -> None:
        if is_outdated and outcome.fate != "foreign":
            outcome.fate = "outdated"
            return
        known = next((each for each in self.ledger.seen if each.kind == "held" and outcome.is_(each)), None)
        if known is None:
            claim = outcome.claim
            outcome.path = self.files.hold(claim.who or "unknown", claim.suffix, self._data(claim))
            held = outcome.entry._replace(kind="held", file=outcome.path.name, signed=claim.post.author.name)
            self.ledger.seen.append(held)
        elif path := self.files.still_held(known.file):
            outcome.path = path
        else:
            outcome.fate = "dealt_with"
            return
        outcome.problems = self._problems(outcome)

    def _settle(self, who: str, said: list[Outcome]) -> Outcome | None:
        """Gives all that was said for one character its fate. Returns the word that the folder must now follow."""
        words: list[Outcome] = []
        for each in said:
            if each.claim.kind == "struck":
                each.fate = "struck"
            elif any(each.entry.kind == other.entry.kind and each.is_(other.entry) for other in words):
                each.fate = "known"
            else:
                words.append(each)
        for each, following in zip(words, [*words[1:], None], strict=False):
            is_withdrawn = following is not None and following.claim.kind == "withdrawal"
            each.fate = "withdrawal" if each.claim.kind == "withdrawal" else "withdrawn" if is_withdrawn else "replaced"
        change = self._change(who, said, words[-1] if words else None)
        for each in said:
            if not self._is_seen(each):
                if each is not change and each.fate in ("replaced", "withdrawn"):
                    each.path = self.files.keep(who, each.claim.suffix, self._data(each.claim))
                self._release(each)
                self.ledger.seen.append(each.entry)
        return change

    def _change(self, who: str, said: list[Outcome], latest: Outcome | None) -> Outcome | None:
        current = self.ledger.current.get(who)
        if current and not any(each.is_(current) for each in said if each.claim.kind != "struck"):
            for each in said:
                is_fresh = each.claim.kind == "struck" and not self._is_seen(each)
                if is_fresh and each.entry.is_same_post(current) and not each.entry.is_older_than(current):
                    return latest or each
        if latest is None or current is None:
            return latest
        if latest.entry.kind == current.kind and latest.is_(current):
            if latest.claim.kind == "order":
                if not self.files.has(who) and who not in self.ledger.withdrawn:
                    return latest
                latest.fate = "known" if self.files.has(who) else "removed"
            return None
        is_edited_back = latest.entry.is_same_post(current) and current.is_older_than(latest.entry)
        if (self._is_seen(latest) and not is_edited_back) or latest.entry.is_older_than(current):
            latest.fate = "outdated" if latest.claim.kind == "withdrawal" else latest.fate
            return None
        return latest

    def _release(self, outcome: Outcome) -> None:
        """A post that was held, and that now counts by itself, leaves orders/held."""
        for each in self.ledger.seen:
            if each.kind == "held" and outcome.is_(each._replace(author=outcome.entry.author)):
                self.files.retire(self.files.held(each.file))

    def _store(self, changes: dict[str, Outcome]) -> None:
        new: dict[str, NewOrder] = {}
        for who, each in changes.items():
            self.ledger.current[who] = each.entry
            self.ledger.withdrawn = [other for other in self.ledger.withdrawn if other != who]
            data = self._data(each.claim) if each.claim.kind == "order" else None
            if data is not None and self.files.holds(who, (data, each.claim.text.encode())):
                each.fate = "known"
            else:
                new[who] = NewOrder({who}, data, each.claim.suffix)
                if self.files.has(who):
                    each.claim.remarks.append(Note("kept", folder=str(self.files.kept_in)))
        for who, path in zip(new, self.files.replace(list(new.values()), keep_ignored=True), strict=True):
            each = changes[who]
            if path:
                each.path = path
                each.problems = self._problems(each)
                is_faulty = any(problem.is_error for problem in each.problems)
                each.fate = "faulty" if is_faulty else "revised" if self.files.has(who) else "new"
