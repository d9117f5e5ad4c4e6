//! The table of keys.

use triad_sim::input::{Key, KeyMap, KeyPress, Keys, Meaning, Shortcut};

#[test]
fn every_key_has_a_label_and_a_name_that_reads_back() {
    for key in Keys::all() {
        assert_eq!(Key::named(key.name()), Some(key));
        assert_eq!(Key::named(&KeyMap::default().label(Meaning::World(key))), Some(key));
    }
}

#[test]
fn a_mac_uses_cmd_in_its_chords_and_in_its_labels() {
    let save = Meaning::Shortcut(Shortcut::SaveFlight);
    for (is_mac, label) in [(false, "Ctrl+S"), (true, "Cmd+S")] {
        let key_map = KeyMap { is_mac, ..KeyMap::default() };
        // The character is the Russian letter at the place of S.
        let press = |meta: bool| KeyPress {
            place: "KeyS".into(),
            character: Some('ы'),
            ctrl: !meta,
            meta,
            ..KeyPress::default()
        };
        assert_eq!(key_map.meaning_of(&press(is_mac), false), Some(save));
        assert_eq!(key_map.meaning_of(&press(!is_mac), false), None);
        assert_eq!(key_map.label(save), label);
    }
}
