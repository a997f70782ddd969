"""Transfers are accepted at a steady pace while thousands of clients wait, each for its own approval."""

import math
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness.bench import Bench
from harness.colletta import MEMBER_COUNT, Colletta, euros, running_colletta, sign_up
from harness.phone import Phone
from harness.process import progress, require
from harness.report import verdict
from harness.waiting import Decision, Pending, allow_connections, decide_among

P99_TARGET_MILLISECONDS = 50
MEMORY_TARGET_MEGABYTES = 250
CAMPAIGNS_PER_CLIENT = 20
CLIENTS_PER_DECISION = 5
DECISIONS_PER_SECOND = 100
TRANSFER_MINOR = 100


def observe(bench: Bench) -> str:
    client_count = max(bench.campaign_count // CAMPAIGNS_PER_CLIENT, CLIENTS_PER_DECISION)
    allow_connections(client_count)
    with running_colletta(bench.binary, bench.folder / "colletta-with-approvals", []) as colletta:
        server, payee = colletta.server, sign_up(colletta.server, "payee")
        waiting, decisions = _prepare(bench, colletta, client_count)
        progress(f"Deciding {len(decisions):,} approvals while {client_count:,} clients wait")
        delays = sorted(decide_among(server.port, waiting, decisions, DECISIONS_PER_SECOND))
        megabytes = server.peak_memory_bytes() / 1e6
        arrived = server.get("/v1/me/wallet", payee)["balance"]["minor"] // TRANSFER_MINOR
        require(arrived == len(decisions), f"{len(decisions)} transfers were accepted, but {arrived} arrived")
    p99 = delays[math.ceil(0.99 * len(delays)) - 1]
    return (
        f"Approvals: with {client_count:,} clients waiting, {len(delays):,} decisions at {DECISIONS_PER_SECOND}/s"
        f" reached theirs in a median of {median(delays):.1f} ms and at most {delays[-1]:.1f} ms."
        f" p99 {p99:.1f} ms: under {P99_TARGET_MILLISECONDS} ms, {verdict(p99 < P99_TARGET_MILLISECONDS)}."
        f" Peak memory {megabytes:.0f} MB: under {MEMORY_TARGET_MEGABYTES} MB,"
        f" {verdict(megabytes < MEMORY_TARGET_MEGABYTES)}."
    )


def _prepare(bench: Bench, colletta: Colletta, client_count: int) -> tuple[list[Pending], list[Decision]]:
    server, members, decision_count = colletta.server, colletta.members, client_count // CLIENTS_PER_DECISION
    phones = {member: Phone(server, member, bench.folder / f"phone-{n}.pem") for n, member in enumerate(members)}
    for member in members:
        server.post("/v1/sandbox/top-ups", {"amount": euros(TRANSFER_MINOR * decision_count)}, member)

    def ask(number: int) -> tuple[Pending, str]:
        member = members[number % MEMBER_COUNT]
        approval = server.post("/v1/transfers", {"to": "payee", "amount": euros(TRANSFER_MINOR)}, member)["approval"]
        return Pending(f"/v1/approvals/{approval['id']}", member), approval["statement"]

    with ThreadPoolExecutor(MEMBER_COUNT) as pool:
        statements = dict(pool.map(ask, range(client_count + decision_count)))
    approvals = list(statements)
    waiting, successors = approvals[:client_count], approvals[client_count:]

    def accept(approval: Pending, successor: Pending) -> Decision:
        phone = phones[approval.asker]
        return Decision(approval, phone.acceptance(statements[approval]), phone.token, successor)

    return waiting, list(map(accept, waiting[::CLIENTS_PER_DECISION], successors))
