/// The demo's register and the club's regular payments, all of them fictional.
enum DemoBooks {
    struct Rower {
        var name: String
        var email: String?
        var rate = "Adult"
        var family: String?
    }

    struct RegularPayment {
        var category: String
        var text: String
        /// They take turns.
        var parties: [String]
        /// Below zero for money out.
        var euros: Int
        var months: [Int]
        var budget: Int
    }

    static let rowers = [
        Rower(name: "Tilda Example", email: "treasurer@example.org"),
        Rower(name: "Cyril Sample", email: "coach@example.org"),
        Rower(name: "Petra Placeholder", email: "parent@example.org", family: "Placeholder"),
        Rower(name: "Milo Placeholder", rate: "Youth", family: "Placeholder"),
        Rower(name: "Nina Placeholder", rate: "Youth", family: "Placeholder"),
        Rower(name: "Gus Madeup", email: "gardener@example.org"),
        Rower(name: "Zoë Specimen", email: "cox@example.org", rate: "Youth"),
        Rower(name: "Viktor Fictive", email: "veteran@example.org"),
        Rower(name: "Běla Vzorová", email: "baker@example.org"),
        Rower(name: "Ida Invented", email: "ida@example.org"),
        Rower(name: "Otto Imaginary"),
        Rower(name: "Rosa Pretend", email: "rosa@example.org"),
    ]

    static let regularPayments = [
        RegularPayment(
            category: "Donations", text: "Donation", parties: ["Dora Fable", "Hugo Legend", "Lena Myth"], euros: 150,
            months: [3, 6, 9, 11], budget: 500),
        RegularPayment(
            category: "Grants", text: "Youth sport grant", parties: ["Fictional Town Council"], euros: 800,
            months: [4], budget: 800),
        RegularPayment(
            category: "Events and sales", text: "Cake stall", parties: ["Fictional Regatta Committee"], euros: 320,
            months: [5, 9], budget: 600),
        RegularPayment(
            category: "Rent and utilities", text: "Boathouse rent", parties: ["Fictional River Trust"], euros: -90,
            months: Array(1...12), budget: 1080),
        RegularPayment(
            category: "Insurance", text: "Boat insurance", parties: ["Fictional Mutual"], euros: -420, months: [2],
            budget: 400),
        RegularPayment(
            category: "Equipment", text: "Repairs and spares", parties: ["Fictional Boatyard"], euros: -380,
            months: [4, 10], budget: 900),
        RegularPayment(
            category: "Events and travel", text: "Race entries", parties: ["Fictional Rowing Union"], euros: -190,
            months: [5, 8], budget: 450),
    ]
}
