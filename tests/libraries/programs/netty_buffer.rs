//@ maven: io.netty:netty-buffer:4.1.115.Final

include!("bindings.rs");

use io::netty::buffer::{ByteBufUtil, Unpooled};

fn main() -> jvm::Result<()> {
    let buffer = Unpooled::buffer_int(4)?.unwrap();
    buffer.write_int(0x0102_0304)?.unwrap().write_bytes_byte_array(&[0xFFu8, 0, 7])?;
    println!("{}", ByteBufUtil::hex_dump_byte_buf(&buffer)?);
    println!("{}", buffer.for_each_byte_byte_processor(|byte: i8| byte != 0)?);
    let mut first = [0i8; 5];
    buffer.read_bytes_byte_array(&mut first)?;
    println!("{first:?} {}", buffer.readable_bytes()?);
    println!("{} {}", buffer.release()?, buffer.ref_cnt()?);
    println!("{}", buffer.read_byte().unwrap_err());
    Ok(())
}
