//! A first line by which the menu knows a file that it wrote, and that nobody has edited since.

/// `body` under a line that holds its checksum.
pub(super) fn sealed(body: &str) -> String {
    // FNV-1a. Stored files rely on it never changing, which the standard hasher does not promise.
    let sum = body.bytes().fold(0x811c_9dc5_u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("// Saved by the menu ({sum:08x}). Once you edit this file, the menu leaves it alone.\n{body}")
}

/// The text under the seal, if there is one and it is unbroken.
pub(super) fn body(text: &str) -> Option<&str> {
    text.split_once('\n').map(|(_, body)| body).filter(|body| sealed(body) == text)
}
