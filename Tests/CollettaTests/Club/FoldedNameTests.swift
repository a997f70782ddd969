import Testing

@testable import Club

@Suite struct FoldedNameTests {
    @Test(arguments: [
        ("Jürgen Müller", "MUELLER, JUERGEN"), ("Jürgen Müller", "Muller Jurgen"), ("Jürgen Müller", "J. Müller"),
        ("Müller, Jürgen", "Herr Dr. Juergen Mueller"), ("Jürgen Müller", "JUERGEN UND ERIKA MUELLER"),
        ("Erika Müller", "Jürgen u. Erika Müller"), ("Jürgen Müller", "MUELLERJUERGEN"),
        ("Jana Nováková", "NOVAKOVA JANA"),
        ("Maximiliane Schwarzenberger", "MAXIMILIANE SCHWARZENBER"), ("Hans-Peter Groß", "GROSS HANS PETER"),
        ("Anna Maria Weiß", "Anna Weiss"), ("Nicole Jung", "Nicole Jung Ayşe Jung"),
    ])
    func `a name as banks mangle it fits, and is found under its keys`(listed: String, bank: String) {
        #expect(FoldedName(listed).fit(in: FoldedName(bank))?.isClose == true)
        #expect(!FoldedName(listed).listedKeys.isDisjoint(with: FoldedName(bank).soughtKeys))
    }

    @Test(arguments: [
        ("Jana Müller", "Müller Jan"), ("Anna Schmidt", "Anna Schmid"), ("Anna Maria Schmidt", "Anna Maria Weber"),
        ("Hans Müller", "Müller"), ("Hans Müller", "Hans Weber und Erika Müller"),
        ("Hans Müller", "Hans Müller Bau GmbH"),
        ("Hans Müller", "H. M."), ("Hans Müller", ""),
    ])
    func `another person's name is not close`(listed: String, bank: String) {
        #expect(FoldedName(listed).fit(in: FoldedName(bank))?.isClose != true)
    }
}
