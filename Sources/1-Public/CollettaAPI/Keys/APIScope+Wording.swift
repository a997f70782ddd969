extension APIScope {
    /// What it lets a key do, as the member who makes one reads it.
    package var wording: Message {
        switch self {
        case .readProfile: Message("Read your profile and balance")
        case .readPots: Message("Read the campaigns and wishes that you can see, with their gifts")
        case .writePots: Message("Start campaigns and wishes, and edit their words and pictures")
        case .readGifts: Message("Read the gifts that you made")
        case .writeGifts: Message("Give in your name")
        case .readWallet: Message("Read your wallet")
        case .writeTransfers: Message("Ask to send money to members")
        case .readPayouts: Message("Read your payouts")
        case .writePayouts: Message("Ask for payouts")
        case .readCards: Message("Read cards and their payments")
        case .writeCards: Message("Freeze cards and change their controls")
        case .readClaims: Message("Read expense claims")
        case .writeClaims: Message("Send in your expense claims")
        case .readOrganisations: Message("Read your organisations")
        case .readBooks: Message("Read the books and bank lines")
        case .writeStatements: Message("Upload and read bank statements")
        case .readPeople: Message("Read the register and dues")
        case .readEvents: Message("Read the site's events")
        }
    }
}
