use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::{BLOCK, Node, Step, walk};

/// The nodes as text, with every element called `skip` passed over.
fn walked(xml: impl AsRef<[u8]>) -> Option<String> {
    let mut seen = String::new();
    let outcome = walk(&mut xml.as_ref(), &mut |node| {
        match node {
            Node::Open(tag) if tag.name() == "skip" => return Ok(Step::Skip),
            Node::Open(tag) => {
                seen += &format!("({}{:?}", tag.name(), tag.attributes().collect::<Vec<_>>());
            }
            Node::Close(name) => seen += &format!("{name})"),
            Node::Text(text) => seen += text,
        }
        Ok(Step::Next)
    });
    outcome.ok().map(|()| seen)
}

fn by_quick_xml(xml: &str) -> String {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut seen = String::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.local_name().into_inner() == "skip" => {
                reader.read_to_end(tag.name()).unwrap();
            }
            Event::Start(tag) => {
                let attributes = tag.attributes().map(Result::unwrap).map(|it| {
                    let value = it.normalized_value(XmlVersion::Implicit1_0).unwrap();
                    (it.key.local_name().into_inner(), value)
                });
                let attributes: Vec<_> = attributes.collect();
                seen += &format!("({}{attributes:?}", tag.local_name().into_inner());
            }
            Event::End(tag) => seen += &format!("{})", tag.local_name().into_inner()),
            Event::Text(text) => seen += &text.xml10_content(),
            Event::CData(text) => seen += &text.xml10_content(),
            Event::GeneralRef(name) => {
                seen += &quick_xml::escape::unescape(&format!("&{};", &*name)).unwrap();
            }
            Event::Eof => return seen,
            _ => {}
        }
    }
}

fn content() -> impl Strategy<Value = String> {
    use proptest::sample::select;
    let leaf = select(vec![
        "a > b",
        "'猫\"",
        "\r\n \r",
        "&lt;&#x732B;&#13;&amp;amp;",
        "<![CDATA[<b>&amp;\r\n]]]>",
        "<!-- it's <b> -->",
        "<?note a>b?>",
        "<w:br/>",
        "<skip a='/>' />",
    ]);
    leaf.prop_map(str::to_owned).prop_recursive(4, 30, 5, |inner| {
        let name = select(vec!["c", "w:t", "skip", "é"]);
        let attributes = select(vec!["", " r=\"A1\" t='s'", "\n x:v = '>\"=&apos;'\t", " a=''"]);
        (name, attributes, prop::collection::vec(inner, 0..5)).prop_map(
            |(name, attributes, inside)| {
                format!("<{name}{attributes}>{}</{name} >", inside.concat())
            },
        )
    })
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn it_reads_as_quick_xml_does_wherever_a_block_ends(content in content(), cut: prop::sample::Index) {
        let padding = " ".repeat(BLOCK - "<root>".len() - cut.index(content.len()));
        let xml = format!("<root{padding}>{content}</root>");
        prop_assert_eq!(walked(&xml), Some(by_quick_xml(&xml)));
    }
}

#[test]
fn what_is_not_well_formed_is_refused() {
    let deep = "<a>".repeat(513) + &"</a>".repeat(513);
    for xml in ["<a>", "<a></b>", "</a>", "<a/><b", "<a>&nope;</a>", "<a b='></a>", "<!--", &deep] {
        assert_eq!(walked(xml), None, "{xml}");
    }
    assert_eq!(walked(b"<a>\xFF</a>"), None);
}
