"""What a benchmark is given."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.cards import running_cards
from harness.club import FEWEST_LINES, YEARS, Club, Size, running_club
from harness.colletta import Colletta, running_colletta
from harness.content import Campaign, fictional_campaigns
from harness.growth import Installation, running_installations
from harness.issuer import Issuer
from harness.load import Load
from harness.pocketbase import running_pocketbase
from harness.postgres import create_database
from harness.server import Server
from harness.shop import Shop, running_shop


@dataclass
class Bench:
    """Each server is started and filled on first use, and stays up for the benchmarks that follow."""

    binary: Path
    campaign_count: int
    load: Load
    folder: Path
    servers: ExitStack

    @cached_property
    def campaigns(self) -> list[Campaign]:
        return fictional_campaigns(self.campaign_count)

    @cached_property
    def colletta(self) -> Colletta:
        folder = self.folder / "colletta-on-sqlite"
        return self.servers.enter_context(running_colletta(self.binary, folder, self.campaigns))

    @cached_property
    def colletta_on_postgres(self) -> Colletta:
        folder = self.folder / "colletta-on-postgres"
        return self.servers.enter_context(running_colletta(self.binary, folder, self.campaigns, create_database()))

    @cached_property
    def few_campaigns(self) -> list[Campaign]:
        """For a server whose campaign list is only the yardstick."""
        return fictional_campaigns(min(self.campaign_count, 1000))

    @cached_property
    def shop(self) -> Shop:
        folder, product_count = self.folder / "colletta-with-products", 2 * self.campaign_count
        return self.servers.enter_context(running_shop(self.binary, folder, self.few_campaigns, product_count))

    @cached_property
    def issuer(self) -> Issuer:
        folder, card_count = self.folder / "colletta-with-cards", max(self.campaign_count // 10, 1)
        return self.servers.enter_context(running_cards(self.binary, folder, card_count))

    @cached_property
    def club(self) -> Club:
        folder, size = self.folder / "colletta-with-ten-years", Size(max(self.campaign_count, FEWEST_LINES))
        return self.servers.enter_context(running_club(self.binary, folder, self.few_campaigns, size, YEARS))

    @cached_property
    def installations(self) -> tuple[Installation, Installation]:
        folder = self.folder / "colletta-that-grows"
        return self.servers.enter_context(running_installations(self.binary, folder, self.campaign_count))

    @cached_property
    def pocketbase(self) -> Server:
        return self.servers.enter_context(running_pocketbase(self.folder / "pocketbase", self.campaigns))
