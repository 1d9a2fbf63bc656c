//! Prepares the site's lean build, and the packaged programs. Any other build needs nothing.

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
        std::fs::write(out_dir().join("font.ttf"), subset_font()).expect("the folder is Cargo's");
    }
    #[cfg(feature = "packaged")]
    {
        embed_site().unwrap_or_else(|error| {
            println!("cargo::error=cannot read the site in dist: {error}");
            println!("cargo::error=`trunk build --release` builds it");
        });
        add_windows_icon();
    }
}

#[cfg(any(feature = "site", feature = "packaged"))]
fn out_dir() -> std::path::PathBuf {
    std::env::var_os("OUT_DIR").expect("Cargo sets it").into()
}

/// Compresses each file of `dist`, and lists them for `server::http::embedded`.
#[cfg(feature = "packaged")]
fn embed_site() -> std::io::Result<()> {
    use std::{fs, io::Write as _};

    println!("cargo::rerun-if-changed=dist");
    fs::metadata("dist/index.html")?;
    let (mut folders, mut entries) = (vec![String::new()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(format!("dist{folder}"))? {
            let entry = entry?;
            let path = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                folders.push(path);
                continue;
            }
            let (bytes, packed) = (fs::read(entry.path())?, format!("{}.gz", entries.len()));
            let file = fs::File::create(out_dir().join(&packed))?;
            let mut encoder = flate2::write::GzEncoder::new(file, flate2::Compression::best());
            encoder.write_all(&bytes)?;
            encoder.finish()?;
            let mut checksum = flate2::Crc::new();
            checksum.update(&bytes);
            let etag = format!("W/\"{:x}-{:x}\"", checksum.sum(), bytes.len());
            entries.push(format!(
                "File {{ path: {path:?}, etag: {etag:?}, gzip: include_bytes!({packed:?}) }}"
            ));
        }
    }
    entries.sort();
    fs::write(out_dir().join("site.rs"), format!("&[{}]", entries.join(", ")))
}

#[cfg(feature = "packaged")]
fn add_windows_icon() {
    const ICON: &str = "packaging/windows/polyfall.ico";

    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Polyfall").set("FileDescription", "Polyfall");
        resource.compile().expect("the resource compiler, `windres` or `rc`, must be installed");
    }
}

/// The letters of our languages. The browser draws any other.
#[cfg(feature = "site")]
fn subset_font() -> Vec<u8> {
    use write_fonts::read::{FontRef, collections::IntSet};

    let font = FontRef::new(epaint_default_fonts::UBUNTU_LIGHT).expect("it is a font");
    let letters = [0x20..=0xff, 0x152..=0x153, 0x401..=0x451, 0x2010..=0x2026, 0x2212..=0x2212]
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
