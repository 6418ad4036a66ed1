//! Java's byte streams as Rust's `Read` and `Write`, and the other way round.

use std::io::{self, ErrorKind, Read, Write};
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use ironjar_schema::name_key;

use super::jdk::java::io::InputStream;
use super::jdk::java::lang::AutoCloseable;
use super::{Arg, ArrayRef, Call, Object, Then, Upcall, object_of, upcast};
use crate::__bind::call;
use crate::handle::Word;
use crate::{Error, Result};

/// The most bytes that one read or write moves.
const LARGEST_BLOCK: usize = 1 << 16;

macro_rules! stream_class {
    ($(#[$doc:meta])* $name:ident, $class:literal $(, $supertype:literal)*) => {
        $(#[$doc])*
        #[repr(transparent)]
        pub struct $name<View = ()> {
            object: Object,
            types: PhantomData<fn() -> View>,
        }

        crate::__class!(
            $name [], $class = { name_key($class) }, AutoCloseable<Then<Object>>,
            { name_key("java/io/Closeable") } [], { name_key("java/lang/AutoCloseable") } []
            $(, { name_key($supertype) } [])*
        );
    };
}

stream_class!(
    /// A `java.io.InputStream`, which passes as that of any bindings.
    AnyInputStream, "java/io/InputStream"
);
stream_class!(
    /// A `java.io.OutputStream`, which passes as that of any bindings.
    AnyOutputStream, "java/io/OutputStream", "java/io/Flushable"
);

/// Reads a Java stream. Dropping this does not close it.
pub fn reader(stream: impl Arg<InputStream>) -> impl Read + Send + 'static {
    Stream::new(object_of(&upcast(stream)))
}

/// Writes to a Java stream. Dropping this does not close it.
pub fn writer(stream: impl Arg<AnyOutputStream>) -> impl Write + Send + 'static {
    Stream::new(object_of(&upcast(stream)))
}

struct Stream {
    object: Object,
    block: ArrayRef<u8>,
}

impl Stream {
    fn new(object: &Object) -> Self {
        Self { object: object.clone(), block: ArrayRef::new(&[]) }
    }

    /// Gives the stream, the block, and how many of the bytes that takes.
    fn prepare(&mut self, wanted: usize) -> (&Object, Word, i32) {
        let len = wanted.min(LARGEST_BLOCK);
        if self.block.len() < len {
            self.block = ArrayRef::new(&vec![0; len.next_power_of_two()]);
        }
        (&self.object, Call::handle(self.block.as_object()), len as i32)
    }
}

impl Read for Stream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let ((stream, block, len), start) = (self.prepare(bytes.len()), 0);
        let count: Result<i32> = call!(
            #[link_name = "jvm:try:virtual:java/io/InputStream:read:([BII)I"]
            (object stream, word block, i32 start, i32 len) -> i32
        );
        let count = count?.clamp(0, len) as usize;
        self.block.read(0, &mut bytes[..count])?;
        Ok(count)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (_, block, len) = self.prepare(bytes.len());
        self.block.write(0, &bytes[..len as usize])?;
        let (stream, start) = (&self.object, 0);
        let written: Result<()> = call!(
            #[link_name = "jvm:try:virtual:java/io/OutputStream:write:([BII)V"]
            (object stream, word block, i32 start, i32 len) -> void
        );
        Ok(written.map(|()| len as usize)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        let stream = &self.object;
        let flushed: Result<()> = call!(
            #[link_name = "jvm:try:virtual:java/io/OutputStream:flush:()V"]
            (object stream) -> void
        );
        Ok(flushed?)
    }
}

/// A Java stream that reads from `source`, and drops it when it is closed.
pub fn input_stream(source: impl Read + Send + 'static) -> Result<AnyInputStream> {
    let source = Mutex::new(Some(source));
    let read = move |upcall: Upcall| {
        let source = &mut *source.lock().unwrap_or_else(PoisonError::into_inner);
        match upcall.method() {
            0 => Upcall::give_value(
                read_block(source, 1).map(|it| it.first().map_or(-1, |&it| i32::from(it))),
            ),
            1 => Upcall::give_value(range_in(upcall).and_then(|(array, start, len)| {
                let block = read_block(source, len.min(LARGEST_BLOCK))?;
                array.write(start, &block)?;
                Ok(if block.is_empty() && len > 0 { -1 } else { block.len() as i32 })
            })),
            _ => {
                *source = None;
                Word::NULL
            }
        }
    };
    call!(
        #[link_name = "jvm:try:implement:java/io/InputStream::()V:read()I,read([BII)I,close()V"]
        [methods read] -> object
    )
}

/// A Java stream that writes to `sink`, and flushes and drops it when it is closed.
pub fn output_stream(sink: impl Write + Send + 'static) -> Result<AnyOutputStream> {
    let sink = Mutex::new(Some(sink));
    let write = move |upcall: Upcall| {
        let sink = &mut *sink.lock().unwrap_or_else(PoisonError::into_inner);
        Upcall::give_value(match upcall.method() {
            0 => with_open(sink, |sink| sink.write_all(&[upcall.value::<i32>(0, 1) as u8])),
            1 => range_in(upcall).and_then(|(array, start, len)| {
                (start..start + len).step_by(LARGEST_BLOCK).try_for_each(|next| {
                    let mut block = vec![0; LARGEST_BLOCK.min(start + len - next)];
                    array.read(next, &mut block)?;
                    with_open(sink, |sink| sink.write_all(&block))
                })
            }),
            2 => sink.as_mut().map_or(Ok(()), Write::flush).map_err(exception_for),
            _ => sink.take().map_or(Ok(()), |mut sink| sink.flush()).map_err(exception_for),
        })
    };
    call!(
        #[link_name = "jvm:try:implement:java/io/OutputStream::()V:write(I)V,write([BII)V,flush()V,close()V"]
        [methods write] -> object
    )
}

/// The arguments of `read` or `write`, which are checked before any byte moves.
fn range_in(upcall: Upcall) -> Result<(ArrayRef<u8>, usize, usize)> {
    let array: ArrayRef<u8> = upcall.object(0, 3);
    let [start, len] = [1, 2].map(|index| upcall.value::<i32>(index, 3) as u32 as usize);
    array.read(start + len, &mut [])?;
    Ok((array, start, len))
}

fn read_block(source: &mut Option<impl Read>, most: usize) -> Result<Vec<u8>> {
    let mut block = vec![0; most];
    let count = with_open(source, |source| {
        loop {
            match source.read(&mut block) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    })?;
    block.truncate(count);
    Ok(block)
}

fn with_open<S, T>(
    stream: &mut Option<S>,
    work: impl FnOnce(&mut S) -> io::Result<T>,
) -> Result<T> {
    let closed = || io::Error::other("the stream is closed");
    stream.as_mut().ok_or_else(closed).and_then(work).map_err(exception_for)
}

/// An `IOException`, or the exception that the error came from.
fn exception_for(error: io::Error) -> Error {
    error.downcast::<Error>().unwrap_or_else(|error| {
        let message = error.to_string();
        let made: Result<Object> = call!(
            #[link_name = "jvm:try:new:java/io/IOException:(Ljava/lang/String;)V"]
            [value message] -> object
        );
        Error::made(made)
    })
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        exception_for(error)
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}
