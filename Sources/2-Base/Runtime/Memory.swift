import CMalloc

/// Glibc keeps what a thread has freed for that thread alone, so a large file would stay in memory once for each.
package enum Memory {
    /// Has large blocks go back to the system as soon as they are freed.
    package static func configure() {
        #if canImport(Glibc)
            mallopt(M_MMAP_THRESHOLD, 1 << 20)
            // With less to spare, each long reply would take memory from the system and give it back.
            mallopt(M_TRIM_THRESHOLD, 1 << 20)
        #endif
    }

    /// For after work that made and freed many small values.
    package static func returnUnused() {
        #if canImport(Glibc)
            malloc_trim(0)
        #endif
    }
}
