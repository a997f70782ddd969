"""The fictional club's members, the strangers who give to it, and what banks make of their names."""

import csv
import io
import unicodedata
from dataclasses import dataclass, field
from random import Random

from stdnum import iban

MEMBERS = 180
RATES = {"Adult": 12_000, "Youth": 6000, "Reduced": 8000, "Honorary": 0}

FIRST_NAMES = """Anna Jürgen Sabine Thomas Michael Petra Andreas Monika Stefan Claudia Jörg Katrin Matthias Birgit Uwe
    Susanne Günther Renée Hans-Peter Eva-Maria Christoph Annette Mehmet Ayşe Tomáš Agnieszka Sören Ingrid Björn Heike
    Wolfgang Ursula Daniel Julia Markus Nicole Florian Franziska Oliver Miriam Giulia José Maximilian Alexandra"""
CHILDREN_NAMES = "Lena Paul Mia Jonas Emma Felix Zoë Lukas Hannah Noah Lea Finn Clara Emil Ida Theo Marie Ben"
LAST_NAMES = """Müller Schmidt Schneider Fischer Weber Meyer Wagner Becker Schulz Hoffmann Schäfer Koch Bauer Richter
    Klein Wolf Schröder Neumann Schwarz Zimmermann Braun Krüger Hofmann Hartmann Lange Schmitt Werner Krause Meier
    Lehmann Köhler Herrmann König Walter Huber Kaiser Fuchs Peters Möller Weiß Jung Hahn Vogel Friedrich Keller
    Berger Winkler Roth Beck Lorenz Baumann Franke Albrecht Böhm Winter Krämer Vogt Jäger Groß Seidel Brandt Haas
    Yılmaz Öztürk Novák Kowalska Rossi García Nguyen O'Brien Müller-Lüdenscheidt Schulze-Wettendorf von_Ahlefeld
    van_der_Berg Oberhollenzer Breitenbacher Dietrich Kühn Pohl Engel Horn Busch Bergmann Voigt Sauer Pfeiffer"""
STREETS = ["Mühlenweg", "Lindenstraße", "Am Ufer", "Gartenstraße", "Kirchplatz", "Birkenallee", "Fährgasse"]
TOWNS = ["00101 Beispielstadt", "00102 Musterdorf", "00103 Exempelhausen"]


@dataclass(eq=False)
class Person:
    first: str
    last: str
    title: str = ""
    number: str | None = None
    rate: str = ""
    family: str = ""
    address: tuple[str, str] = ("", "")
    email: str = ""
    iban: str = ""
    is_iban_listed: bool = False
    # As their bank prints it.
    holder: str = ""
    # For a child: who pays. They need not be a member.
    parent: "Person | None" = field(default=None, repr=False)

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"

    @property
    def dues(self) -> int:
        return RATES[self.rate]


def any_iban(random: Random) -> str:
    """No German bank's code begins with a nine."""
    account = f"9{random.randrange(10**17):017}"
    return f"DE{iban.calc_check_digits(f'DE00{account}')}{account}"


def in_ascii(text: str) -> str:
    spelt = text.translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ö": "Oe", "ß": "ss", "ı": "i"}))
    return unicodedata.normalize("NFKD", spelt).encode("ascii", "ignore").decode()


def mangled(person: Person, random: Random, partner: str | None = None) -> str:
    first, last, title = person.first, person.last, person.title
    if partner:
        forms = [f"{first} und {partner} {last}", f"{last}, {partner} u. {first}", f"{first} {last} {partner} {last}"]
    else:
        plain = f"{title} {first} {last}"
        middle = f"{title} {first} {random.choice(['Maria', 'Johannes', 'Kim'])} {last}"
        forms = [plain] * 8 + [f"{last}, {title} {first}"] * 4 + [f"{last} {first}"] * 4
        forms += [f"{first[0]}. {last}", f"{last} {first[0]}.", middle]
    name = " ".join(random.choice(forms).split())
    return random.choice([name, in_ascii(name), in_ascii(name).upper(), in_ascii(name).upper()])[:27].strip()


class Town:
    """Makes people. Names repeat only where that is asked for."""

    def __init__(self, random: Random):
        self.random = random
        self.names: set[tuple[str, str]] = set()

    def person(self, firsts: str = FIRST_NAMES, last: str | None = None) -> Person:
        while True:
            name = self.random.choice(firsts.split()), last or self.random.choice(LAST_NAMES.split()).replace("_", " ")
            if name not in self.names:
                self.names.add(name)
                return self.called(*name)

    def called(self, first: str, last: str) -> Person:
        random = self.random
        person = Person(first, last, random.choice([""] * 18 + ["Dr.", "Prof. Dr."]), iban=any_iban(random))
        person.address = f"{random.choice(STREETS)} {random.randint(1, 90)}", random.choice(TOWNS)
        partner = random.choice(FIRST_NAMES.split()) if random.random() < 0.08 else None
        person.holder = mangled(person, random, partner)
        return person

    def child_of(self, parent: Person) -> Person:
        child = self.person(CHILDREN_NAMES, parent.last)
        child.title, child.rate, child.parent, child.address = "", "Youth", parent, parent.address
        return child

    def family(self) -> list[Person]:
        head = self.person()
        family = [head]
        if self.random.random() < 0.6:
            partner = self.person(last=head.last)
            head.holder = mangled(head, self.random, partner.first)
            partner.address, partner.iban, partner.holder = head.address, head.iban, head.holder
            family.append(partner)
        family += [self.child_of(head) for _ in range(self.random.randint(2 - len(family), 2))]
        for person in family:
            person.family, person.rate = f"{head.last}, {head.address[0]}", person.rate or "Adult"
        return family

    def households(self) -> list[list[Person]]:
        """All the members: families, children whose parents are no members, namesakes, and the rest."""
        random = self.random
        households = [self.family() for _ in range(16)]
        households += [[self.child_of(self.person())] for _ in range(12)]
        singles = [self.person() for _ in range(MEMBERS - 4 - sum(map(len, households)))]
        singles += [self.called(person.first, person.last) for person in singles[:4]]
        for person in singles:
            person.rate = random.choices(["Adult", "Reduced", "Honorary"], [78, 20, 2])[0]
        households += [[person] for person in singles]
        random.shuffle(households)
        for number, member in enumerate((member for household in households for member in household), 101):
            member.number = str(number)
            member.is_iban_listed = not member.parent and random.random() < 0.25
            if random.random() < 0.85:
                member.email = f"{in_ascii(member.first).lower()}{number}@example.org"
        return households


def member_list(members: list[Person]) -> bytes:
    """As Excel saves CSV on the Continent."""
    text = io.StringIO()
    rows = csv.writer(text, delimiter=";")
    titles = "Member no.;Last name;First name;Street;Postcode;Town;E-mail;Rate;Family;IBAN;Joined"
    rows.writerow(titles.split(";"))
    for member in sorted(members, key=lambda member: (member.last, member.first)):
        street, town = member.address
        account = iban.format(member.iban) if member.is_iban_listed else ""
        name = [member.number, member.last, f"{member.title} {member.first}".strip()]
        joined = 1990 + int(member.number) % 30
        rows.writerow([*name, street, *town.split(), member.email, member.rate, member.family, account, joined])
    return text.getvalue().encode("utf-8-sig")
