import Testing

@testable import Networking

@Suite struct BudgetTests {
    @Test func `a newcomer displaces only as many of the oldest as it needs`() {
        var budget = Budget<String>(limit: 10)
        let early = budget.give(3, to: "first") + budget.give(3, to: "second") + budget.give(4, to: "third")
        let displaced = budget.give(5, to: "fourth")
        #expect(early == [])
        #expect(displaced == ["first", "second"])
    }

    @Test func `what was released is free again`() {
        var budget = Budget<String>(limit: 10)
        _ = budget.give(6, to: "first")
        _ = budget.give(4, to: "second")
        budget.release("second")
        let displaced = budget.give(4, to: "third")
        #expect(displaced == [])
    }

    @Test func `more than the whole is given to one alone`() {
        var budget = Budget<String>(limit: 10)
        _ = budget.give(1, to: "small")
        let byHuge = budget.give(50, to: "huge")
        let byNext = budget.give(1, to: "next")
        #expect(byHuge == ["small"])
        #expect(byNext == ["huge"])
    }
}
