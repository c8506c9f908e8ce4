//! Tells the modules of two deployments apart, by the source of the messages between them.

pub const fn checksum_of_sources(sources: &[&[u8]]) -> u32 {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let (mut digest, mut index) = (crc.digest(), 0);
    while index < sources.len() {
        digest.update(sources[index]);
        index += 1;
    }
    digest.finalize()
}
