//@ maven: org.jetbrains.kotlinx:kotlinx-coroutines-core-jvm:1.9.0

include!("bindings.rs");

use kotlinx::coroutines::flow::{self, FlowExt};
use kotlinx::coroutines::{self, channels};

fn main() -> jvm::Result<()> {
    jvm::block_on(async {
        let channel = channels::channel::<String, _>(2, jvm::DEFAULT, jvm::DEFAULT)?;
        channel.send("one").await?;
        coroutines::delay_long(5).await?;
        println!("{}", channel.receive().await?.unwrap());

        let words = flow::flow_of_object_array::<String>(["a", "b", "c"])?;
        println!("{}", words.count().await?);
        let mut rest = words.drop(1)?.stream();
        while let Some(word) = rest.next().await {
            println!("{}", word?);
        }
        Ok(())
    })
}
