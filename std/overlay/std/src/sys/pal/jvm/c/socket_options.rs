//! The options of sockets. To Java each is one number.

use libc::{IPPROTO_IP, IPPROTO_IPV6, SO_LINGER, SO_RCVTIMEO, SO_SNDTIMEO, SOL_SOCKET};

use super::errors::code_of;
use super::{fail, items, system_calls};
use crate::io;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;

runtime_calls!("Sockets" {
    "option" => fn option(descriptor: Int, level: Int, name: Int) -> Long;
    "setOption" => fn set_option(descriptor: Int, level: Int, name: Int, value: Long) -> Void;
    "throwError" => fn take_error(descriptor: Int) -> Void;
    "setMember" => fn set_member(
        descriptor: Int, is_member: Boolean, group: Bytes, local: Bytes, index: Int
    ) -> Void;
});

const MICROS: i64 = 1_000_000;

fn part<const N: usize>(value: &[u8], at: usize) -> io::Result<[u8; N]> {
    value.get(at..).and_then(<[u8]>::first_chunk).copied().map_or(fail(libc::EINVAL), Ok)
}

system_calls! {
    fn getsockopt(descriptor: i32, level: i32, name: i32, result: *mut u8, room: *mut u32) {
        let number = || option(descriptor, level, name);
        let value = match (level, name) {
            (SOL_SOCKET, libc::SO_ERROR) => {
                option(descriptor, SOL_SOCKET, libc::SO_TYPE)?;
                take_error(descriptor)
                    .map_or_else(|error| code_of(&error), |()| 0)
                    .to_ne_bytes()
                    .to_vec()
            }
            (SOL_SOCKET, SO_LINGER) => number()
                .map(|it| [(it >= 0).into(), it.max(0) as i32])?
                .map(i32::to_ne_bytes)
                .concat(),
            (SOL_SOCKET, SO_RCVTIMEO | SO_SNDTIMEO) => {
                number().map(|it| [it / MICROS, it % MICROS])?.map(i64::to_ne_bytes).concat()
            }
            _ => (number()? as i32).to_ne_bytes().to_vec(),
        };
        Ok(*room = io::Write::write(&mut items(result, *room as usize), &value)? as u32)
    }

    fn setsockopt(descriptor: i32, level: i32, name: i32, value: *const u8, length: u32) {
        let value = &*items(value, length as usize);
        let (int, long) = (
            |at| part(value, at).map(i32::from_ne_bytes),
            |at| part(value, at).map(i64::from_ne_bytes),
        );
        let number = match (level, name) {
            (IPPROTO_IP, libc::IP_ADD_MEMBERSHIP | libc::IP_DROP_MEMBERSHIP) => {
                let (group, local) = (part::<4>(value, 0)?, part::<4>(value, 4)?);
                let local = if local == [0; 4] { &[][..] } else { &local };
                return set_member(
                    descriptor,
                    name == libc::IP_ADD_MEMBERSHIP,
                    &group,
                    local,
                    int(8).unwrap_or(0),
                );
            }
            (IPPROTO_IPV6, libc::IPV6_ADD_MEMBERSHIP | libc::IPV6_DROP_MEMBERSHIP) => {
                return set_member(
                    descriptor,
                    name == libc::IPV6_ADD_MEMBERSHIP,
                    &part::<16>(value, 0)?,
                    &[],
                    int(16)?,
                );
            }
            (SOL_SOCKET, SO_LINGER) if int(0)? == 0 => -1,
            (SOL_SOCKET, SO_LINGER) => int(4)?.into(),
            (SOL_SOCKET, SO_RCVTIMEO | SO_SNDTIMEO) => {
                long(0)?.saturating_mul(MICROS).saturating_add(long(8)?)
            }
            _ if length == 1 => value[0].into(),
            _ => int(0)?.into(),
        };
        set_option(descriptor, level, name, number)
    }
}
