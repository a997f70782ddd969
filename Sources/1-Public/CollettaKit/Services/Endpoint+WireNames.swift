// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
extension Endpoint {
    /// By operation: the envelope's names for its fields, where they differ.
    static let wireNames: [String: [String: String]] = [
        "activateUser": ["pin": "private:pwd", "pinAgain": "private:vpwd"],
        "changePwd": ["pin": "private:pwd", "newPIN": "private:npwd", "pinAgain": "private:vpwd"],
        "confirmApproval": ["code": "private:code"],
        "getPairingOffer": ["token": "private:token"],
        "login": ["pin": "private:pwd"],
        "loginFingerprint": ["token": "private:token"],
        "pairDevice": ["token": "private:token"],
        "validatePairing": ["code": "private:code"],
    ]
}
