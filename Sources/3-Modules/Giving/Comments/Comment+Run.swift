import CollettaAPI
import Identity
import Kernel
import Storage

extension PostComment: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> PotComment {
        let me = try context.member()
        let pot = try context.pots.visible(id)
        guard pot.removal == nil else { throw Problem.potEnded }
        guard try pot.peopleInTheKnow.allSatisfy({ try context.db.storedRelation(of: $0, to: me.id) != .blocked })
        else {
            throw Problem(.forbidden, "You cannot comment here.")
        }
        try context.quotas.require(.commentsPerDay, for: me.id)
        let comment = PotComment(
            id: context.newID(), author: me.person, text: try Input.requiredParagraphs(text, "text", atMost: 2000),
            createdAt: context.now)
        try context.db.execute(
            """
            INSERT INTO comments (id, pot_id, author_id, created_at, text)
            VALUES (\(comment.id), \(pot.id), \(me.id), \(comment.createdAt), \(comment.text))
            """)
        try context.publish(CommentPosted(pot: pot.id, author: me.id, insiders: context.pots.peopleToTell(of: pot)))
        return comment
    }
}

extension ListComments: Query {
    package func run(in context: ReadContext) throws -> Page<PotComment> {
        try context.pots.requireVisible(id)
        let window = try window()
        return window.page(
            try context.db.comments(where: "pot_id = \(id) \(window.newestFirst(by: "comments.id"))"), key: \.id)
    }
}

extension DeleteComment: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let pot = try context.pots.visible(id)
        let found = try context.db.comments(where: "comments.id = \(comment) AND pot_id = \(pot.id)").first.orNotFound()
        guard try found.author.id == context.actor.id || context.pots.manages(pot) || context.actor.role == .operator
        else {
            throw Problem(.forbidden, "Only its author or the owner may delete a comment.")
        }
        try context.db.deleteComments(where: "id = \(comment)")
        return Done()
    }
}

extension Reading {
    func comments(where condition: SQL) throws -> [PotComment] {
        try all(
            """
            SELECT comments.id, \(Person.columns), text, comments.created_at FROM comments CROSS JOIN members
            WHERE members.id = author_id AND \(condition)
            """
        ) { row in try PotComment(id: row["id"], author: Person(row), text: row["text"], createdAt: row["created_at"]) }
    }
}

extension Writing {
    func deleteComments(where condition: SQL) throws {
        try deleteReports(ofComments: "SELECT id FROM comments WHERE \(condition)")
        try execute("DELETE FROM comments WHERE \(condition)")
    }
}
