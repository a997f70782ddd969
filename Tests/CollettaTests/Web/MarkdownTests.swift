import Markup
import Testing

struct MarkdownTests {
    private func html(_ source: String) -> String {
        String(decoding: Markdown(source).html.bytes, as: UTF8.self).replacing(
            #" rel="nofollow ugc noreferrer""#, with: "")
    }

    @Test(arguments: [
        ("One\ntwo\n\n**three**", "<p>One<br>two</p><p><strong>three</strong></p>"),
        ("# Why\n- a", "<h2>Why</h2><ul><li><p>a</p></li></ul>"),
        ("[a](https://example.org/?a=1&b=2)", #"<p><a href="https://example.org/?a=1&amp;b=2">a</a></p>"#),
        ("See (www.example.org).", #"<p>See (<a href="https://www.example.org">www.example.org</a>).</p>"#),
        ("![a boat](https://example.org/a.png)", #"<p><a href="https://example.org/a.png">a boat</a></p>"#),
    ])
    func `a story gets its markup`(source: String, expected: String) {
        #expect(html(source) == expected)
    }

    @Test(arguments: [
        ("<script>alert(1)</script>", "<p class=\"prose\">&lt;script&gt;alert(1)&lt;/script&gt;\n</p>"),
        ("I <3 <b>it</b>", "<p>I &lt;3 &lt;b&gt;it&lt;/b&gt;</p>"),
        ("[a](javascript:alert(1)) [b](data:text/html,x) [c](//example.org)", "<p>a b c</p>"),
        (
            #"https://example.org/"onclick="x"#,
            #"<p><a href="https://example.org/&quot;onclick=&quot;x">https://example.org/&quot;onclick=&quot;x</a></p>"#
        ),
    ])
    func `what a user typed never becomes a tag or a script`(source: String, expected: String) {
        #expect(html(source) == expected)
    }

    @Test func `a long address that is named again and again cannot swell the page`() {
        let source =
            "[a]: https://example.org/" + String(repeating: "x", count: 1900) + "\n\n"
            + String(repeating: "[a] ", count: 2000)
        #expect(html(source).utf8.count < 500_000)
    }

    @Test func `a preview has the words alone`() {
        #expect(Markdown("# Why\nA **new** [boat](https://example.org).\n\n- Oars").plainText == "Why A new boat. Oars")
    }
}
