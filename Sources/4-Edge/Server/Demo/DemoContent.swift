/// The demo's people and campaigns, all of them fictional.
enum DemoContent {
    struct Person {
        var username: String
        var name: String
        var bio: String
    }

    struct Campaign {
        var owner: String
        var picture: String
        var title: String
        var story: String
        var goal: Int
        var startedDaysAgo: Int
        var daysLeft: Int?
        var daysBetweenGifts: Int
        var allOrNothing = false
        var news: String?
    }

    static let people = [
        Person(
            username: "treasurer", name: "Tilda Example",
            bio: "A fictional treasurer who likes it when the books add up."),
        Person(username: "coach", name: "Cyril Sample", bio: "A fictional coach, on the river by six."),
        Person(username: "parent", name: "Petra Placeholder", bio: "A fictional parent of two fictional rowers."),
        Person(username: "gardener", name: "Gus Madeup", bio: "A fictional keeper of the riverbank."),
        Person(username: "cox", name: "Zoë Specimen", bio: "A fictional cox with a loud voice."),
        Person(username: "veteran", name: "Viktor Fictive", bio: "A fictional member since before the boathouse."),
        Person(username: "baker", name: "Běla Vzorová", bio: "A fictional baker of regatta cakes."),
    ]

    static let guests = ["A fictional aunt", "A fictional neighbour", "A fictional old member"]

    static let messages = [
        "Row well, all of you!", nil, "Happy to help.", nil, nil, "I learnt to row here. Good luck!", nil,
        "From all of us at home.",
        nil, "Nearly there!", nil, nil, "What a good idea.",
    ]

    static let campaigns = [
        Campaign(
            owner: "veteran", picture: "roof", title: "Mend the boathouse roof",
            story: "Last winter we kept eleven buckets in the boathouse. We would like to keep boats there instead.",
            goal: 2400,
            startedDaysAgo: 30, daysBetweenGifts: 2),
        Campaign(
            owner: "baker", picture: "defibrillator", title: "A defibrillator for the clubhouse",
            story: "The nearest one is two kilometres away. Ours will hang outside, for everyone on the towpath.",
            goal: 250,
            startedDaysAgo: 28, daysLeft: 10, daysBetweenGifts: 2, allOrNothing: true,
            news: "We made it. It is ordered, and there will be a first-aid evening when it arrives."),
        Campaign(
            owner: "gardener", picture: "willows", title: "Willows along the riverbank",
            story: "Forty young willows will hold the bank together, and one day give the finish line some shade.",
            goal: 600,
            startedDaysAgo: 26, daysLeft: 21, daysBetweenGifts: 2),
        Campaign(
            owner: "coach", picture: "camp", title: "Summer camp for every child",
            story: "Nobody should stay at home because of the fee. This pays for six places, with no questions asked.",
            goal: 900,
            startedDaysAgo: 24, daysLeft: 45, daysBetweenGifts: 3),
        Campaign(
            owner: "cox", picture: "regatta", title: "Take the women's eight to the regatta",
            story:
                "We qualified! Now we need a trailer, a van and somewhere to sleep. If we fall short, you get your money back.",
            goal: 1100, startedDaysAgo: 22, daysLeft: 12, daysBetweenGifts: 1, allOrNothing: true),
        Campaign(
            owner: "coach", picture: "boat", title: "A new boat for the juniors",
            story: """
                Our oldest boat has carried beginners for thirty years, and it now takes on more water than children.

                A good second-hand four is waiting at the boatyard. Help us put it on the river **by spring**.

                ## What the money buys

                - The boat, with new runners
                - A cover and two trestles
                - Its first year's insurance
                """, goal: 900, startedDaysAgo: 20, daysLeft: 6, daysBetweenGifts: 1,
            news: "The boatyard has offered us the oars for free. Thank you all for getting us this far."),
    ]
}
