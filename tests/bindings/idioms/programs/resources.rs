use std::io::{self, Read, Write};
use std::panic::catch_unwind;
use std::sync::{Arc, Mutex};

use jvm::prelude::*;
use jvm::{Closing, Error, Result};

use crate::bindings::idioms::{Door, Takes};
use crate::bindings::java::io::{ByteArrayInputStream, ByteArrayOutputStream};

pub fn check() -> Result<()> {
    guards()?;
    streams()
}

fn guards() -> Result<()> {
    let (door, stuck) = (Door::new(false)?, Door::new(true)?);
    let leave_early = || {
        let _guard = Ok(door.clone()).closing()?;
        Err::<(), _>(Error::other("early"))
    };
    assert!(leave_early().is_err());
    Closing::new(door.clone()).close()?;
    Closing::leave_open(Closing::new(door.clone()));
    assert_eq!(door.closings(), 2);

    assert_eq!(Closing::new(stuck.clone()).close().unwrap_err().get_message()?.unwrap(), "stuck");
    assert!(catch_unwind(|| drop(Closing::new(stuck.clone()))).is_err());
    let twice = catch_unwind(|| {
        let _guard = Closing::new(stuck.clone());
        std::panic::resume_unwind(Box::new("first"))
    });
    assert_eq!(twice.unwrap_err().downcast_ref(), Some(&"first"));
    let error = jvm::using(stuck.clone(), |_| Err::<(), _>(Error::other("body"))).unwrap_err();
    assert_eq!((error.get_message()?.unwrap(), error.get_suppressed()?.len()), ("body".into(), 1));
    assert!(jvm::using(stuck.clone(), |_| Ok(())).is_err());
    assert_eq!(stuck.closings(), 5);
    Ok(())
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(&bytes[..bytes.len().min(1000)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn streams() -> Result<()> {
    let bytes: Vec<u8> = (0..200_000_u32).map(|it| (255 - it % 251) as u8).collect();
    let (source, sink) = (io::Cursor::new(bytes.clone()), Shared::default());
    let output = jvm::output_stream(io::BufWriter::new(sink.clone()))?;
    assert_eq!(Takes::copy(jvm::input_stream(source)?, &output)?, 200_000);
    assert!(*sink.0.lock().unwrap() == bytes);
    assert_eq!(Arc::strong_count(&sink.0), 1);
    let closed = Error::from(jvm::writer(&output).write_all(b"x").unwrap_err());
    assert_eq!(closed.to_string(), "java.io.IOException: the stream is closed");

    let (mut read, written) = (Vec::new(), ByteArrayOutputStream::new()?);
    jvm::reader(ByteArrayInputStream::new(&bytes)?).read_to_end(&mut read)?;
    jvm::writer(&written).write_all(&read)?;
    assert!(written.to_byte_array()? == bytes);
    Ok(())
}
