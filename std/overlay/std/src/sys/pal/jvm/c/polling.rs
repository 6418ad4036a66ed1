//! Waiting for several descriptors at once.

use libc::{POLLERR, POLLHUP, POLLIN, POLLOUT, POLLPRI, pollfd};

use super::descriptors::hand_over;
use super::{fail, items, system_calls};
use crate::sys::fd::FileDesc;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;

runtime_calls!("Polls" {
    "create" => fn create() -> Int;
    "control" => fn control(poller: Int, action: Int, descriptor: Int, events: Int, data: Long) -> Void;
    "takeEvents" => unsafe fn wait(poller: Int, events: Address, room: Int, millis: Int) -> Int;
    "poll" => unsafe fn poll_all(list: Address, count: Int, millis: Int) -> Int;
});

runtime_calls!("EventCounter" {
    "create" => fn create_counter(count: Long, is_semaphore: Boolean) -> Int;
});

system_calls! {
    fn epoll_create(_size: i32) -> i32 {
        create()
    }

    fn epoll_create1(_flags: i32) -> i32 {
        create()
    }

    fn epoll_ctl(poller: i32, action: i32, descriptor: i32, event: *const libc::epoll_event) {
        let (events, data) =
            if action == libc::EPOLL_CTL_DEL { (0, 0) } else { ((*event).events, (*event).u64) };
        control(poller, action, descriptor, events as i32, data as i64)
    }

    fn epoll_wait(poller: i32, events: *mut libc::epoll_event, room: i32, millis: i32) -> i32 {
        wait(poller, events.cast(), room, millis)
    }

    fn eventfd(count: u32, flags: i32) -> i32 {
        hand_over(
            FileDesc::new(create_counter(count.into(), flags & libc::EFD_SEMAPHORE != 0)?),
            flags,
        )
    }

    fn poll(list: *mut pollfd, count: usize, millis: i32) -> i32 {
        poll_all(list.cast(), count as i32, millis)
    }

    fn select(
        end: i32,
        reads: *mut u8,
        writes: *mut u8,
        urgent: *mut u8,
        limit: Option<&libc::timeval>,
    ) -> i32 {
        let Ok(end) = usize::try_from(end) else { return fail(libc::EINVAL) };
        let kinds = [
            (reads, POLLIN, POLLIN | POLLHUP | POLLERR),
            (writes, POLLOUT, POLLOUT | POLLERR),
            (urgent, POLLPRI, POLLPRI),
        ];
        let (mut list, mut places) = (Vec::new(), Vec::new());
        for (set, events, answers) in kinds.into_iter().filter(|it| !it.0.is_null()) {
            for number in
                (0..end).filter(|it| items(set, end.div_ceil(8))[it / 8] >> it % 8 & 1 != 0)
            {
                list.push(pollfd { fd: number as i32, events, revents: 0 });
                places.push((set.add(number / 8), 1 << number % 8, answers));
            }
        }
        let millis = limit.map_or(-1, |it| {
            it.tv_sec.saturating_mul(1000).saturating_add((it.tv_usec + 999) / 1000)
        });
        poll_all(
            list.as_mut_ptr().cast(),
            list.len() as i32,
            millis.try_into().unwrap_or(i32::MAX),
        )?;
        if list.iter().any(|it| it.revents == libc::POLLNVAL) {
            return fail(libc::EBADF);
        }
        let idle = list.iter().zip(places).filter(|(it, place)| it.revents & place.2 == 0);
        Ok((list.len() - idle.map(|(_, (byte, bit, _))| *byte &= !bit).count()) as i32)
    }
}
