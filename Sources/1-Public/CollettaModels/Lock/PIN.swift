import CollettaAPI

/// The server's rules for a PIN. They are checked first, so that a slip costs neither an approval nor a try.
enum PIN {
    static func requireWellFormed(_ pin: String, field: String) throws {
        let isDigits = pin.allSatisfy { $0.isASCII && $0.isNumber }
        guard isDigits, (4...12).contains(pin.count) else { throw Problem.invalid(field, "A PIN has 4 to 12 digits.") }
    }

    static func requireNew(_ pin: String, again: String) throws {
        try requireWellFormed(pin, field: "newPIN")
        guard pin == again else { throw Problem.invalid("pinAgain", "The two PINs differ.") }
    }
}
