//! Finding a host's addresses by its name.

use libc::{AF_INET, AF_INET6, AF_UNSPEC, SOCK_DGRAM, SOCK_STREAM, addrinfo, sockaddr_in6};

use super::errors::settle;
use super::{c_functions, text};
use crate::ffi::c_char;
use crate::net::IpAddr;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::{io, mem, ptr};

runtime_calls!("Addresses" {
    "lookUp" => fn look_up(host: Bytes, port: Int) -> Data;
});

#[repr(C)]
struct Entry {
    facts: addrinfo,
    address: [u8; size_of::<sockaddr_in6>()],
}

/// Gives 0, or one of the `EAI_` codes negated.
unsafe fn find(
    host: Option<&[u8]>,
    port: u16,
    hints: addrinfo,
    mut next: *mut *mut addrinfo,
) -> io::Result<i32> {
    let is_numeric = |name| str::from_utf8(name).is_ok_and(|it| it.parse::<IpAddr>().is_ok());
    let found = match host {
        None if hints.ai_flags & libc::AI_PASSIVE != 0 => {
            [look_up(b"0.0.0.0", port.into())?, look_up(b"::", port.into())?].concat()
        }
        None => [look_up(b"127.0.0.1", port.into())?, look_up(b"::1", port.into())?].concat(),
        // Java would take an empty name for this machine's.
        Some(name)
            if name.is_empty()
                || hints.ai_flags & libc::AI_NUMERICHOST != 0 && !is_numeric(name) =>
        {
            vec![]
        }
        Some(name) => look_up(name, port.into())?,
    };
    let mut code = libc::EAI_NONAME;
    for &address in found.as_chunks().0 {
        let mut entry = Entry { facts: mem::zeroed(), address };
        let family = i32::from(entry.address[0]);
        for (kind, protocol) in [(SOCK_STREAM, libc::IPPROTO_TCP), (SOCK_DGRAM, libc::IPPROTO_UDP)]
        {
            if [AF_UNSPEC, family].contains(&hints.ai_family)
                && [0, kind].contains(&hints.ai_socktype)
            {
                let facts = &mut entry.facts;
                (facts.ai_family, facts.ai_socktype, facts.ai_protocol) = (family, kind, protocol);
                facts.ai_addrlen = if family == AF_INET {
                    size_of::<libc::sockaddr_in>()
                } else {
                    size_of::<sockaddr_in6>()
                } as u32;
                let entry = Box::into_raw(Box::new(Entry { ..entry }));
                (*entry).facts.ai_addr = (&raw mut (*entry).address).cast();
                *next = entry.cast();
                (next, code) = (&raw mut (*entry).facts.ai_next, 0);
            }
        }
    }
    Ok(-code)
}

c_functions! {
    /// Java knows no service by its name.
    fn getaddrinfo(
        host: *const c_char,
        service: *const c_char,
        hints: Option<&addrinfo>,
        result: *mut *mut addrinfo,
    ) -> i32 {
        let port = if service.is_null() {
            Some(0)
        } else {
            text(service).to_str().and_then(|it| it.parse().ok())
        };
        let (Some(port), hints) = (port, hints.copied().unwrap_or(mem::zeroed())) else {
            return libc::EAI_SERVICE;
        };
        if ![AF_UNSPEC, AF_INET, AF_INET6].contains(&hints.ai_family) {
            return libc::EAI_FAMILY;
        }
        match settle(|| {
            find((!host.is_null()).then(|| text(host).as_encoded_bytes()), port, hints, result)
        }) {
            -1 => libc::EAI_SYSTEM,
            negated => -negated,
        }
    }

    fn freeaddrinfo(mut list: *mut addrinfo) {
        while list != ptr::null_mut() {
            list = Box::from_raw(list.cast::<Entry>()).facts.ai_next;
        }
    }

    fn gai_strerror(code: i32) -> *const c_char {
        match code {
            libc::EAI_NONAME => c"Name or service not known",
            libc::EAI_SERVICE => c"Servname not supported for ai_socktype",
            libc::EAI_FAMILY => c"ai_family not supported",
            libc::EAI_SYSTEM => c"System error",
            _ => c"Unknown error",
        }
        .as_ptr()
    }
}
