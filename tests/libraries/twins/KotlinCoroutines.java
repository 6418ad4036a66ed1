import java.util.ArrayList;
import java.util.List;
import kotlin.coroutines.Continuation;
import kotlin.coroutines.EmptyCoroutineContext;
import kotlin.jvm.functions.Function1;
import kotlinx.coroutines.BuildersKt;
import kotlinx.coroutines.channels.BufferOverflow;
import kotlinx.coroutines.channels.Channel;
import kotlinx.coroutines.channels.ChannelKt;
import kotlinx.coroutines.flow.Flow;
import kotlinx.coroutines.flow.FlowKt;

public final class KotlinCoroutines {
    private KotlinCoroutines() {}

    public static void main(String[] arguments) throws InterruptedException {
        Channel<String> channel = ChannelKt.Channel(2, BufferOverflow.SUSPEND, null);
        await(caller -> channel.send("one", caller));
        System.out.println(await(channel::receive));

        Flow<String> words = FlowKt.flowOf("a", "b", "c");
        System.out.println(await(caller -> FlowKt.count(words, caller)));
        List<String> rest = new ArrayList<>();
        await(caller -> FlowKt.toList(FlowKt.drop(words, 1), rest, caller));
        rest.forEach(System.out::println);
    }

    private static Object await(Function1<Continuation<Object>, Object> call) throws InterruptedException {
        return BuildersKt.<Object>runBlocking(EmptyCoroutineContext.INSTANCE, (scope, caller) -> call.invoke(caller));
    }
}
