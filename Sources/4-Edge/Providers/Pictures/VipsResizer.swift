import CollettaAPI
import Formats
import Foundation
import Kernel

/// Runs libvips' commands in child processes with limits, so that a bad picture cannot take the server down.
package struct VipsResizer: PictureResizer {
    static let maximumMegapixels = 64

    /// The wall time is ample, since a busy machine leaves little to a process of low priority.
    private static let limits = [
        "nice", "--adjustment=10",
        "prlimit", "--as=2147483648", "--cpu=30", "--fsize=536870912", "--core=0", "timeout", "--signal=KILL", "180",
    ]

    private struct MissingProgram: Error, CustomStringConvertible {
        let description = "Pictures need the programs vips, vipsheader, prlimit and timeout (Debian: libvips-tools)."
    }

    package init() {}

    package func jpegs(of upload: Data, withinPixels sizes: [Int]) throws -> [Data] {
        // libvips reads many more formats, some of which can fetch files. It never sees those.
        guard let format = PictureFormat(of: upload) else {
            throw Problem(.unreadableFile, "Choose a JPEG, PNG, WebP or HEIC picture.", field: "file")
        }
        var source = "upload.\(format.rawValue)"
        return try withFolder(holding: upload, as: source) { folder in
            var conversion = try inspect(source, in: folder).conversion
            // Each size is made from the one before it, so the original is decoded once.
            return try sizes.map { pixels in
                let name = "\(pixels).jpg"
                let output = name + "[Q=82,strip,optimize_coding,interlace,background=255]"
                try shrink(source, to: output, pixels: pixels, conversion: conversion, in: folder)
                source = name
                conversion = []
                return try Data(contentsOf: folder.appending(path: name))
            }
        }
    }

    package func png(of upload: Data, withinPixels pixels: Int) throws -> Data {
        let format = PictureFormat(of: upload)
        guard format != nil || upload.prefix(10_000).contains(Data("<svg".utf8)) else {
            throw Problem(.unreadableFile, "Choose an SVG, PNG, JPEG, WebP or HEIC picture.", field: "file")
        }
        let source = "upload.\(format?.rawValue ?? "svg")"
        return try withFolder(holding: upload, as: source) { folder in
            if format == nil {
                try draw(source, to: "out.png[strip,compression=3]", pixels: pixels, in: folder)
            } else {
                let conversion = try inspect(source, in: folder).conversion
                try shrink(source, to: "out.png[strip]", pixels: pixels, conversion: conversion, in: folder)
            }
            return try Data(contentsOf: folder.appending(path: "out.png"))
        }
    }

    /// The loader is named, so that no other one sees the file. It runs no script, and reads nothing outside the folder.
    private func draw(_ source: String, to output: String, pixels: Int, in folder: URL) throws {
        try run(["vips", "svgload", source, "drawn.v"], in: folder, loadsSVG: true)
        let scale = Double(pixels) / Double(try inspect("drawn.v", in: folder, loadsSVG: true).longestSide)
        try run(["vips", "svgload", source, "./" + output, "--scale=\(scale)"], in: folder, loadsSVG: true)
    }

    private func shrink(_ source: String, to output: String, pixels: Int, conversion: [String], in folder: URL) throws {
        let options = ["--size=down", "--fail-on=truncated"] + conversion
        try run(["vips", "thumbnail", source, "./" + output, String(pixels)] + options, in: folder)
    }

    /// Refuses a picture that is too large.
    private func inspect(_ name: String, in folder: URL, loadsSVG: Bool = false) throws
        -> (longestSide: Int, conversion: [String])
    {
        let header = try run(["vipsheader", "--all", name], in: folder, loadsSVG: loadsSVG)
        guard let size = header.firstMatch(of: /: ([0-9]{1,9})x([0-9]{1,9})\s/),
            let width = Int(size.1), let height = Int(size.2)
        else { throw Self.damaged }
        guard width * height <= Self.maximumMegapixels * 1_000_000 else {
            throw Problem(.tooLarge, "A picture may have at most \(Self.maximumMegapixels) megapixels.", field: "file")
        }
        // Converting a picture that has no profile would shift its colours.
        return (max(width, height, 1), header.contains("\nicc-profile-data:") ? ["--export-profile=srgb"] : [])
    }

    private func withFolder<Value>(holding upload: Data, as name: String, _ work: (URL) throws -> Value) throws -> Value
    {
        let folder = FileManager.default.temporaryDirectory.appending(path: "colletta-\(UUID())")
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
        defer { try? FileManager.default.removeItem(at: folder) }
        try upload.write(to: folder.appending(path: name))
        return try work(folder)
    }

    private static let damaged = Problem(
        .unreadableFile, "This picture is damaged or too complex. Try another one.", field: "file")

    /// Returns what the command printed.
    @discardableResult
    private func run(_ command: [String], in folder: URL, loadsSVG: Bool = false) throws -> String {
        let process = Process()
        let output = Pipe()
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = Self.limits + command
        process.currentDirectoryURL = folder
        // None of the server's settings, which hold passwords, reach the child.
        process.environment = [
            "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin", "TMPDIR": folder.path,
            "VIPS_BLOCK_UNTRUSTED": "1", "VIPS_CONCURRENCY": "1", "MALLOC_ARENA_MAX": "2",
        ]
        if loadsSVG { process.environment?["VIPS_BLOCK_UNTRUSTED"] = nil }
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = output
        process.standardError = FileHandle.nullDevice
        let exit = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in exit.signal() }
        try process.run()
        let printed = try output.fileHandleForReading.readToEnd() ?? Data()
        try output.fileHandleForReading.close()
        exit.wait()
        guard process.terminationStatus != 127 else { throw MissingProgram() }
        guard process.terminationStatus == 0 else {
            // This fails too if it was the disk that was full.
            try Data(count: 64 << 10).write(to: folder.appending(path: "room"))
            throw Self.damaged
        }
        return String(decoding: printed, as: UTF8.self)
    }
}
