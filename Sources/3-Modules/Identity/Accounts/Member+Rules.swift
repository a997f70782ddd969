import CollettaAPI
import Foundation
import Kernel

extension Input {
    /// ASCII only, so that nobody can pass for someone else with a letter that looks the same.
    static func username(_ text: String) throws -> String {
        let username = text.oneLine
        let isAllowed = { (character: Character) in character.isASCII && (character.isLetter || character.isNumber) }
        guard (2...40).contains(username.utf8.count), username.contains(where: isAllowed),
            username.allSatisfy({ isAllowed($0) || "._-".contains($0) })
        else {
            throw Problem.invalid(
                "username", "Use 2 to 40 letters without accents, digits, dots, dashes or underscores.")
        }
        return username
    }

    /// In the form of E.164.
    package static func phone(_ text: String) throws -> String {
        var number = text.filter { !$0.isWhitespace && !"-().".contains($0) }
        if number.hasPrefix("00") { number = "+" + number.dropFirst(2) }
        guard number.wholeMatch(of: /\+[1-9][0-9]{6,14}/) != nil else {
            throw Problem.invalid("phone", "Enter the number with its country code, such as +420 601 234 567.")
        }
        return number
    }

    package static func birthday(_ day: Day, today: Day) throws -> Day {
        guard day <= today else { throw Problem.invalid("birthday", "This date cannot be in the future.") }
        guard day.parts.year >= 1900 else { throw Problem.invalid("birthday", "Enter the year with four digits.") }
        return day
    }
}

enum PasswordRules {
    static let maximumLength = 500

    private static let common = Set(
        String(decoding: embeddedAssets["common-passwords.txt"] ?? Data(), as: UTF8.self).split(separator: "\n")
            .dropFirst())

    /// Runs of keys that people type, forwards or backwards.
    private static let runs = [
        "01234567890123456789", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjklzxcvbnm",
        "qwertzuiopasdfghjklyxcvbnm",
        "azertyuiopqsdfghjklmwxcvbn", "1q2w3e4r5t6y7u8i9o0p", "q1w2e3r4t5y6u7i8o9p0", "1qaz2wsx3edc4rfv5tgb",
        "12345678910",
    ].flatMap { [$0, String($0.reversed())] }

    /// `known` is what else a guesser would try first, such as the username.
    static func check(_ password: String, _ field: String, minimumLength: Int, known: [String]) throws {
        guard password.unicodeScalars.count <= maximumLength else {
            throw Problem.invalid(field, "Use at most \(maximumLength) characters.")
        }
        guard password.count >= minimumLength else {
            throw Problem.invalid(field, "Use at least \(minimumLength) characters.")
        }
        guard !isCommon(password.lowercased(), known: known.map { $0.lowercased() }) else {
            throw Problem.invalid(field, "This password is too easy to guess. A few unrelated words make a good one.")
        }
    }

    private static func isCommon(_ password: String, known: [String]) -> Bool {
        func isRun(_ text: Substring) -> Bool { Set(text).count <= 2 || runs.contains { $0.contains(text) } }
        func isWord(_ text: Substring) -> Bool { common.contains(text) || known.contains(String(text)) || isRun(text) }
        let half = password.prefix(password.count / 2)
        let stem = password[..<(password.lastIndex(where: \.isLetter).map(password.index(after:)) ?? password.endIndex)]
        let ending = password.dropFirst(stem.count)
        return isWord(password[...]) || (half + half == password && isWord(half))
            || (isWord(stem) && (ending.count <= 4 || isRun(ending)))
    }
}
