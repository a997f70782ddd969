"""A fictional register of people, the same on every run. Common last names give it namesakes, and most are rare."""

import random
import unicodedata
from dataclasses import dataclass

from harness.content import TOWNS
from harness.statements import donor

FIRST_NAMES = """
    Adam Agnes Alena Amélie Andreas Anna Antonín Barbara Bernd Birgit Carlos Chiara Christine Daniel Dieter Elena Emil
    Erika Eva Fatima Felix Françoise Georg Giulia Hana Hannah Heike Henrik Inés Ingrid Jakub Jana Jiří Johannes Jonas
    Jörg José Julia Jürgen Karin Katharina Klaus Laura Lena Lukas Marco Maria Markus Martin Mehmet Michael Monika Noah
    Olga Paul Peter Petra Renée Sabine Sofia Stefan Susanne Thomas Tomáš Ursula Václav Wolfgang Yusuf Zdeněk Zoë
"""
COMMON_LAST_NAMES = """
    Müller Schmidt Schneider Fischer Weber Meyer Wagner Becker Schulz Hoffmann Schäfer Koch Bauer Richter Klein Wolf
    Schröder Neumann Novák Svoboda Dvořák Černý García Fernández Rossi Ferrari Dubois Lefèvre Smith Taylor Jansen Kaya
"""
STEMS = """
    Ahl Alt Ash Bären Berk Birk Black Blum Brand Breit Brook Buch Dorn Eber Eich Eisen Erl Falk Feld Frei Fried Gold
    Grün Hag Hart Hasel Hein Hirsch Hoch Holz Kalt Kessel Kirch Kron Lang Lauter Licht Lind Löwen Marsh Mitt Mühl
    Neu Nord Oak Ober Oster Pfann Raben Reich Ried Rosen Roth Sand Schön Silber Stein Stock Tann Thorn Unter Wald Weiden
"""
JOINTS = ["", "en", "er", "el", "ing", "s"]
ENDINGS = """
    bach baum berg born brück burg by dahl dorf field ford hagen hammer hausen heim hofer horst kamp ley mann stedt
    thal wood worth
"""
STREETS = ["Mill Lane", "Lindenstraße", "Nádražní", "Harbour Road", "Rue des Saules", "Am Sportplatz", "Calle Mayor"]
TITLES = "Number;First name;Last name;E-mail;Street;Postcode;Town;IBAN;Is member"


@dataclass(frozen=True)
class Person:
    number: int
    first_name: str
    last_name: str
    town: str

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}"

    @property
    def has_common_name(self) -> bool:
        return self.last_name in COMMON_LAST_NAMES.split()

    @property
    def bank_name(self) -> str:
        """In the spelling of one of three banks."""
        plain = _without_accents(self.name).upper()
        return [self.name, plain, " ".join(reversed(plain.split()))][self.number % 3]

    @property
    def account(self) -> str:
        return donor(self.number)[1]


def fictional_people(count: int) -> list[Person]:
    generator = random.Random(1)
    first_names, common = FIRST_NAMES.split(), COMMON_LAST_NAMES.split()
    rare = [stem + joint + ending for stem in STEMS.split() for joint in JOINTS for ending in ENDINGS.split()]

    def person(number: int) -> Person:
        last_name = generator.choice(common if generator.random() < 0.25 else rare)
        return Person(number, generator.choice(first_names), last_name, generator.choice(TOWNS))

    return [person(number) for number in range(1, count + 1)]


def as_member_list(people: list[Person], member_count: int) -> bytes:
    """The first are the members. Every fifth person has no e-mail address."""

    def row(person: Person) -> str:
        number = person.number
        mailbox = _without_accents(person.name).lower().replace(" ", ".")
        email = f"{mailbox}{number}@example.org" if number % 5 else ""
        address = f"{STREETS[number % len(STREETS)]} {1 + number % 90};{10_000 + number % 800};{person.town}"
        is_member = "yes" if number <= member_count else "no"
        return f"{number};{person.first_name};{person.last_name};{email};{address};{person.account};{is_member}"

    return "\r\n".join([TITLES, *map(row, people)]).encode()


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
