//! Suspend functions, stages and flows.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use bindings::com::acme::{self, UserId, Worker};
use jvm::{NULL, Result};

fn main() -> Result<()> {
    without_suspending()?;
    cancellation()?;
    // `spawn` takes only what is `Send`.
    jvm::block_on(jvm::spawn(async {
        suspend_functions().await?;
        stages().await?;
        flows().await
    }))
}

fn poll_once<F: IntoFuture>(future: F) -> Poll<F::Output> {
    pin!(future.into_future()).poll(&mut Context::from_waker(Waker::noop()))
}

fn without_suspending() -> Result<()> {
    let worker = Worker::new()?;
    assert_eq!(poll_once(worker.immediate(41))?, Poll::Ready(42));
    assert_eq!(poll_once(worker.absent())?, Poll::Ready(None));
    assert_eq!(poll_once(worker.bits())?, Poll::Ready(u32::MAX));
    assert!(matches!(poll_once(worker.fail(0)), Poll::Ready(Err(_))));
    Ok(())
}

fn cancellation() -> Result<()> {
    let worker = Worker::new()?;
    assert!(poll_once(worker.forever()).is_pending());
    assert!(worker.has_ended()?);

    let open = worker.open()?;
    assert!(poll_once(&open).is_pending() && !open.is_cancelled()?);
    assert!(poll_once(open.clone()).is_pending() && open.is_cancelled()?);
    Ok(())
}

async fn suspend_functions() -> Result<()> {
    let worker = Worker::connect().await?;
    assert_eq!(worker.fetch(1, "row").await?, "row 1");
    assert_eq!(worker.fetch_default(2).await?, "item 2");
    worker.pause().await?;
    // A delay of 0 does not suspend, and then Kotlin returns value classes in another form.
    for after in [0, 2] {
        let error = worker.fail(after).await.unwrap_err();
        assert_eq!(error.to_string(), format!("java.lang.IllegalStateException: after {after}"));
        assert_eq!(worker.email(after, "a@b").await?.unwrap().address()?, "a@b");
        assert_eq!(worker.email(after, NULL).await?, None);
        assert_eq!(worker.user(after, UserId::new(3)?).await?.raw()?, 3);
    }
    assert_eq!(acme::sum(acme::up_to(4)?).await?, 10);
    Ok(())
}

async fn stages() -> Result<()> {
    let worker = Worker::new()?;
    assert_eq!(worker.later(4)?.await?, Some(25));
    assert_eq!(worker.later(0)?.await.unwrap_err().class_name(), "java.lang.ArithmeticException");
    let open = worker.open()?;
    let waiting = (&open).into_future();
    open.complete("done")?;
    assert_eq!(waiting.await?.as_deref(), Some("done"));
    Ok(())
}

async fn flows() -> Result<()> {
    let (mut numbers, mut total) = (acme::up_to(10_000)?.stream(), 0);
    while let Some(number) = numbers.next().await {
        total += number?;
    }
    assert_eq!(total, 50_005_000);

    let worker = Worker::new()?;
    let mut endless = worker.endless()?.into_stream();
    for expected in 1..=3 {
        assert_eq!(endless.next().await.unwrap()?, expected);
        jvm::sleep(std::time::Duration::from_millis(5)).await;
        assert_eq!(worker.emitted()?, expected);
    }
    drop(endless);
    assert!(worker.has_ended()?);

    let mut failing = worker.failing()?.stream();
    assert_eq!(failing.next().await.unwrap()?, "first");
    assert!(failing.next().await.unwrap().unwrap_err().to_string().ends_with("broken"));
    assert!(failing.next().await.is_none());

    let mut gaps = worker.gaps()?.stream().nullable();
    assert_eq!(
        (gaps.next().await.unwrap()?, gaps.next().await.unwrap()?),
        (Some("a".into()), None)
    );
    assert_eq!(worker.state()?.stream().next().await.unwrap()?, "idle");
    Ok(())
}
