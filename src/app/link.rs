//! The part of a web address after `#`, which says what to show. `docs/browser.md` lists its parameters.

use anyhow::{Context, anyhow, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use triad_text::{nearest, quoted};

/// The limit on a link that is opened, both as it is written and after it has been decompressed.
const MAX_BYTES_OPENED: usize = 1 << 20;
/// The limit on a link that is made. Some browsers cut off an address that is much longer.
const MAX_BYTES_MADE: usize = 64_000;
/// A longer link is compressed. A shorter one stays readable, so that people can edit it.
const MAX_BYTES_READABLE: usize = 400;
/// The parameter that holds all the others in compressed form.
const COMPRESSED: &str = "z";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
const NAMES: [&str; 25] = [
    "lesson",
    "lessonfile",
    "page",
    "flight",
    "race",
    "rival",
    "pose",
    "steps",
    "done",
    "explain",
    "code",
    "language",
    "task",
    "assignment",
    "order",
    "role",
    "angles",
    "point",
    "convention",
    "present",
    "view",
    "outside",
    "bare",
    "embed",
    COMPRESSED,
];

/// The parameters of a link, in order. A switch such as `embed` has an empty value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Vec<(String, String)>);

impl Link {
    /// Reads the text after `#`.
    pub fn parse(fragment: &str) -> anyhow::Result<Self> {
        ensure!(fragment.len() <= MAX_BYTES_OPENED, "it is over the limit of 1 MiB");
        let mut link = Self::default();
        link.read_parameters(fragment)?;
        if let Some(compressed) = link.get(COMPRESSED) {
            link.read_parameters(&decompress(compressed)?)?;
            link.0.retain(|(name, _)| name != COMPRESSED);
        }
        Ok(link)
    }

    fn read_parameters(&mut self, text: &str) -> anyhow::Result<()> {
        for parameter in text.split('&').filter(|parameter| !parameter.is_empty()) {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            if !NAMES.contains(&name) {
                let advice =
                    nearest(name, NAMES).map_or_else(String::new, |name| format!("; did you mean `{name}`?"));
                bail!("it has an unknown part, {}{advice}", quoted(name));
            }
            ensure!(!self.has(name), "it has `{name}` twice");
            let value = percent_decode_str(value)
                .decode_utf8()
                .map_err(|_| anyhow!("its `{name}` is not percent-encoded UTF-8"))?;
            self.set(name, value);
        }
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.into(), value.to_string()));
    }

    /// The text to put after `#`.
    pub fn fragment(&self) -> anyhow::Result<String> {
        let parameter = |(name, value): &(String, String)| {
            if value.is_empty() {
                name.clone()
            } else {
                format!("{name}={}", utf8_percent_encode(value, ESCAPED))
            }
        };
        let readable = self.0.iter().map(parameter).collect::<Vec<_>>().join("&");
        if readable.len() <= MAX_BYTES_READABLE {
            return Ok(readable);
        }
        let compressed =
            BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(readable.as_bytes(), 9));
        ensure!(
            readable.len() <= MAX_BYTES_OPENED && compressed.len() <= MAX_BYTES_MADE,
            "it would be over the limit of {MAX_BYTES_MADE} characters; share a file instead"
        );
        Ok(format!("{COMPRESSED}={compressed}"))
    }
}

fn decompress(text: &str) -> anyhow::Result<String> {
    const DAMAGED: &str = "it is damaged or incomplete; ask for the whole link again";
    let compressed = BASE64_URL_SAFE_NO_PAD.decode(text).ok().context(DAMAGED)?;
    match miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&compressed, MAX_BYTES_OPENED) {
        Ok(bytes) => String::from_utf8(bytes).ok().context(DAMAGED),
        Err(error) if error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput => {
            bail!("it is over the limit of 1 MiB")
        }
        Err(_) => bail!(DAMAGED),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_a_link_and_a_cut_off_link_is_refused() {
        let mut random = fastrand::Rng::with_seed(3);
        for length in 0..300 {
            let awkward = ['&', '=', '#', '%', '+', ' ', '\n', '<', 'é', '旋', '😀', '1'];
            let mut link = Link::default();
            link.set("explain", (0..length).map(|_| random.choice(awkward).unwrap()).collect::<String>());
            link.set("bare", "");
            let fragment = link.fragment().unwrap();
            assert_eq!(Link::parse(&fragment).unwrap(), link);
            assert!(Link::parse(&format!("{fragment}&embed")).unwrap().has("embed"));
            if fragment.starts_with("z=") {
                assert!(Link::parse(&fragment[..random.usize(2..fragment.len())]).is_err());
            }
        }
    }

    #[test]
    fn a_small_link_cannot_expand_without_limit() {
        let huge = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'a'; 2 * MAX_BYTES_OPENED], 9);
        let refusal = Link::parse(&format!("z={}", BASE64_URL_SAFE_NO_PAD.encode(huge))).unwrap_err();
        assert!(refusal.to_string().contains("limit of 1 MiB"));
    }
}
