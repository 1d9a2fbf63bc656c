//! Prepares the site's lean build. Any other needs nothing.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(site)");
    let is_web =
        std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32");
    if is_web && cfg!(any(feature = "site", feature = "worker")) {
        println!("cargo::rustc-cfg=site");
    }
    #[cfg(feature = "site")]
    if is_web {
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
        std::fs::write(folder.join("font.ttf"), subset_font()).expect("the folder is Cargo's");
    }
}

/// The letters of our languages. The browser draws any other.
#[cfg(feature = "site")]
fn subset_font() -> Vec<u8> {
    use write_fonts::read::{FontRef, collections::IntSet};

    let font = FontRef::new(epaint_default_fonts::UBUNTU_LIGHT).expect("it is a font");
    let letters = [0x20..=0x17f, 0x401..=0x451, 0x2010..=0x2026, 0x2212..=0x2212]
        .into_iter()
        .flatten()
        .collect();
    let plan = skera::Plan::new(
        &IntSet::empty(),
        &letters,
        &font,
        skera::SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &skera::DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &[write_fonts::types::Tag::new(b"kern")].into_iter().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    skera::subset_font(&font, &plan).expect("it has these letters")
}
