/// The operations that the app leaves to the web app or to other programs, each with the reason.
enum WebOnly {}
