// swift-tools-version: 6.2
import PackageDescription

let strictness: [SwiftSetting] = Context.environment["COLLETTA_STRICT"] == "1" ? [.treatAllWarnings(as: .error)] : []

/// Pages only join texts, so inlining makes them slower to build and no faster to run.
let littleInlining: [SwiftSetting] = [.unsafeFlags(["-Osize"], .when(configuration: .release))]

/// The folders of `Sources`. A target imports only from its own layer and those before it.
enum Layer: String {
    case `public` = "1-Public"
    case base = "2-Base"
    case modules = "3-Modules"
    case edge = "4-Edge"
}

func library(
    _ layer: Layer, _ name: String, _ dependencies: [Target.Dependency] = [], embedsAssets: Bool = false,
    listsDeclarations: Bool = false, plugins: [Target.PluginUsage] = [], compiling: [SwiftSetting] = [],
    linking: [LinkerSetting] = []
) -> Target {
    .target(
        name: name, dependencies: dependencies, path: "Sources/\(layer.rawValue)/\(name)",
        exclude: embedsAssets ? ["Assets"] : [], swiftSettings: strictness + compiling, linkerSettings: linking,
        plugins: plugins + (embedsAssets ? ["EmbedAssets"] : []) + (listsDeclarations ? ["ListDeclarations"] : []))
}

/// Each may import those before it, and the libraries of the base that know nothing of the network.
let modules = ["Kernel", "Identity", "Giving", "Rails", "Club", "Banking", "Spending", "Inbox", "Office"]
let allModules = modules.map { Target.Dependency(stringLiteral: $0) }
let moduleTargets = modules.enumerated().map { index, name in
    let base: [Target.Dependency] = [
        "Addresses", "CollettaAPI", "Cryptography", "Formats", "Languages", "Ledger", "Runtime", "Storage",
    ]
    return library(
        .modules, name, base + allModules.prefix(index), embedsAssets: name == "Identity", listsDeclarations: true)
}

func system(_ name: String, pkgConfig: String, debian: String) -> Target {
    .systemLibrary(name: name, path: "Sources/2-Base/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([debian])])
}

let package = Package(
    name: "colletta",
    platforms: [.iOS(.v17), .macOS(.v15)],
    products: [
        .executable(name: "colletta", targets: ["colletta"]),
        .library(name: "CollettaAPI", targets: ["CollettaAPI"]),
        .library(name: "CollettaClient", targets: ["CollettaClient"]),
        .library(name: "CollettaKit", targets: ["CollettaKit"]),
        .library(name: "CollettaModels", targets: ["CollettaModels"]),
    ],
    targets: moduleTargets + [
        library(.public, "CollettaAPI"),
        library(.public, "CollettaClient", ["CollettaAPI"]),
        library(.public, "CollettaKit", ["CollettaAPI", "CollettaClient"]),
        library(.public, "CollettaModels", ["CollettaAPI", "CollettaClient", "Languages"]),

        library(.base, "Runtime", ["CMalloc"]),
        library(.base, "Addresses", ["CollettaAPI"]),
        library(.base, "Markup", ["Addresses", "CCmark"]),
        library(
            .base, "Languages", ["CollettaAPI"], embedsAssets: true,
            linking: [.linkedLibrary("_FoundationICU", .when(platforms: [.linux]))]),
        library(.base, "Cryptography", ["CCBOR", "COpenSSL", "CSodium"]),
        library(.base, "Networking", ["Runtime", "CMicroHTTPD", "CCurl"]),
        library(.base, "Storage", ["CollettaAPI", "Runtime", "CSQLite", "CPostgres"]),
        library(
            .base, "Formats",
            ["CollettaAPI", "CFreeXL", "CHaru", "CLZMA", "CPNG", "CQREncode", "CUchardet", "CXML", "CZip"],
            plugins: ["WriteDirectJSON"]),
        library(.base, "Schema", ["CollettaAPI", "Storage"], listsDeclarations: true),
        library(.base, "Ledger", ["CollettaAPI", "Storage"]),

        library(.edge, "Providers", allModules + ["CollettaAPI", "Cryptography", "Formats", "Networking"]),
        library(
            .edge, "Web", ["Addresses", "CollettaAPI", "Cryptography", "Formats", "Languages", "Markup", "Networking"],
            embedsAssets: true, listsDeclarations: true, compiling: littleInlining),
        library(
            .edge, "Server",
            allModules + [
                "CollettaAPI", "CollettaClient", "Cryptography", "Formats", "Languages", "Networking",
                "Providers", "Runtime", "Schema",
                "Storage", "Web",
            ], embedsAssets: true, plugins: ["EmbedComments"]),
        .executableTarget(
            name: "colletta", dependencies: ["Server"], path: "Sources/4-Edge/colletta", swiftSettings: strictness),

        .testTarget(
            name: "CollettaTests",
            dependencies: allModules + [
                "Addresses", "CollettaAPI", "CollettaClient", "CollettaKit", "CollettaModels", "Cryptography",
                "Formats", "Languages", "Ledger", "Markup",
                "Networking",
                "Providers", "Runtime", "Schema", "Server", "Storage", "Web", "CSQLite",
            ]),

        .plugin(name: "EmbedAssets", capability: .buildTool()),
        .plugin(name: "EmbedComments", capability: .buildTool()),
        .plugin(name: "ListDeclarations", capability: .buildTool()),
        .plugin(name: "WriteDirectJSON", capability: .buildTool()),
        system("CCBOR", pkgConfig: "libcbor", debian: "libcbor-dev"),
        system("CCmark", pkgConfig: "libcmark", debian: "libcmark-dev"),
        system("CCurl", pkgConfig: "libcurl", debian: "libcurl4-openssl-dev"),
        system("CFreeXL", pkgConfig: "freexl", debian: "libfreexl-dev"),
        .systemLibrary(name: "CHaru", path: "Sources/2-Base/C/CHaru", providers: [.apt(["libhpdf-dev"])]),
        system("CLZMA", pkgConfig: "liblzma", debian: "liblzma-dev"),
        .systemLibrary(name: "CMalloc", path: "Sources/2-Base/C/CMalloc"),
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
let fuzzed: [Target.Dependency] =
    allModules + [
        "Addresses", "CollettaAPI", "Cryptography", "Formats", "Languages", "Markup", "Networking", "Providers",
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

// The Cordova plugin's iOS connector, with stand-ins for Cordova and a bridge to the end-to-end tests.
if !strictness.isEmpty {
    package.targets += [
        .target(
            name: "Cordova", dependencies: ["CollettaKit", "Cryptography"], path: "Tests/CordovaBridge/Cordova",
            swiftSettings: strictness),
        .target(
            name: "CollettaCordova", dependencies: ["CollettaKit", "Cordova"], path: "sdk/cordova/src/ios",
            swiftSettings: strictness),
        .executableTarget(
            name: "cordova-bridge", dependencies: ["CollettaCordova", "Cordova"], path: "Tests/CordovaBridge/Bridge",
            swiftSettings: strictness),
    ]
}
