// swift-tools-version: 6.2
import PackageDescription

let strictness: [SwiftSetting] = Context.environment["COLLETTA_STRICT"] == "1" ? [.treatAllWarnings(as: .error)] : []

func library(_ name: String, _ dependencies: [Target.Dependency] = [], embedsAssets: Bool = false) -> Target {
    .target(
        name: name, dependencies: dependencies, exclude: embedsAssets ? ["Assets"] : [], swiftSettings: strictness,
        plugins: embedsAssets ? ["EmbedAssets"] : [])
}

func system(_ name: String, pkgConfig: String, debian: String) -> Target {
    .systemLibrary(name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([debian])])
}

let package = Package(
    name: "colletta",
    platforms: [.iOS(.v17), .macOS(.v15)],
    products: [
        .executable(name: "colletta", targets: ["colletta"]),
        .library(name: "CollettaAPI", targets: ["CollettaAPI"]),
        .library(name: "CollettaClient", targets: ["CollettaClient"]),
        .library(name: "CollettaModels", targets: ["CollettaModels"]),
    ],
    targets: [
        library("CollettaAPI"),
        library("CollettaClient", ["CollettaAPI"]),
        library("CollettaModels", ["CollettaAPI", "CollettaClient", "Languages"]),

        library("Runtime", ["CMalloc"]),
        library("Markup"),
        library("Languages", ["CollettaAPI"], embedsAssets: true),
        library("Cryptography", ["CCBOR", "COpenSSL", "CSodium"]),
        library("Networking", ["CMicroHTTPD", "CCurl"]),
        library("Storage", ["CollettaAPI", "Runtime", "CSQLite", "CPostgres"]),
        library("Formats", ["CollettaAPI", "CFreeXL", "CPNG", "CQREncode", "CUchardet", "CXML", "CZip"]),
        library("Ledger", ["CollettaAPI", "Storage"]),
        library(
            "Features", ["CollettaAPI", "Cryptography", "Formats", "Languages", "Ledger", "Runtime", "Storage"],
            embedsAssets: true),
        library("Providers", ["CollettaAPI", "Cryptography", "Features", "Formats", "Networking"]),
        library(
            "Web", ["CollettaAPI", "Cryptography", "Formats", "Languages", "Markup", "Networking"], embedsAssets: true),
        library(
            "Server",
            [
                "CollettaAPI", "CollettaClient", "Cryptography", "Features", "Formats", "Languages", "Networking",
                "Providers", "Runtime",
                "Storage", "Web",
            ]),
        .executableTarget(name: "colletta", dependencies: ["Server"], swiftSettings: strictness),

        .testTarget(
            name: "CollettaTests",
            dependencies: [
                "CollettaAPI", "CollettaClient", "CollettaModels", "Cryptography", "Features", "Formats", "Languages",
                "Ledger", "Markup",
                "Networking",
                "Providers", "Runtime", "Server", "Storage", "Web", "CSQLite",
            ]),

        .plugin(name: "EmbedAssets", capability: .buildTool()),
        system("CCBOR", pkgConfig: "libcbor", debian: "libcbor-dev"),
        system("CCurl", pkgConfig: "libcurl", debian: "libcurl4-openssl-dev"),
        system("CFreeXL", pkgConfig: "freexl", debian: "libfreexl-dev"),
        .systemLibrary(name: "CMalloc", path: "Sources/C/CMalloc"),
        system("CMicroHTTPD", pkgConfig: "libmicrohttpd", debian: "libmicrohttpd-dev"),
        system("COpenSSL", pkgConfig: "libcrypto", debian: "libssl-dev"),
        system("CPNG", pkgConfig: "libpng", debian: "libpng-dev"),
        system("CPostgres", pkgConfig: "libpq", debian: "libpq-dev"),
        system("CQREncode", pkgConfig: "libqrencode", debian: "libqrencode-dev"),
        system("CSodium", pkgConfig: "libsodium", debian: "libsodium-dev"),
        system("CSQLite", pkgConfig: "sqlite3", debian: "libsqlite3-dev"),
        system("CUchardet", pkgConfig: "uchardet", debian: "libuchardet-dev"),
        system("CXML", pkgConfig: "libxml-2.0", debian: "libxml2-dev"),
        system("CZip", pkgConfig: "libzip", debian: "libzip-dev"),
    ]
)

// It links only with libFuzzer. The Makefile's debug builds compile it without linking, so that it keeps up.
let fuzzed: [Target.Dependency] = [
    "CollettaAPI", "Cryptography", "Features", "Formats", "Languages", "Markup", "Networking", "Providers",
]
if Context.environment["COLLETTA_FUZZ"] == "1" {
    package.targets.append(
        .executableTarget(name: "fuzz", dependencies: fuzzed, path: "Tests/Fuzz", exclude: ["Seeds"]))
} else if !strictness.isEmpty {
    package.targets.append(
        .target(
            name: "fuzz", dependencies: fuzzed, path: "Tests/Fuzz", exclude: ["Seeds", "main.swift"],
            swiftSettings: strictness))
}
