import idioms.borrowing.Borrowing;
import idioms.borrowing.Database;
import idioms.borrowing.Transaction;
import idioms.borrowing.Word;
import idioms.sharing.Client;
import idioms.sharing.Cluster;
import idioms.sharing.Margin;
import idioms.sharing.Node;
import idioms.sharing.Pool;
import idioms.sharing.Query;
import idioms.sharing.Sharing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.rustlang.runtime.RustException;
import org.rustlang.runtime.RustPanic;

/** Objects in an {@code Arc}, builders, and objects that borrow. */
public final class SharingTest {
    public static void anArcKeepsItsIdentity() {
        for (Pool pool : Arrays.asList(new Pool(3), new Pool("abc"))) {
            try (Client first = new Client(pool);
                    Client second = pool.client()) {
                Check.same(pool, first.pool());
                Check.same(pool, second.pool());
                Check.that(first.has(second.pool()));
                Check.same(pool, new Cluster(Arrays.asList(pool)).same().pools.get(0));
                Check.equal(3, pool.sizeLater().join());
            }
            pool.close();
        }
    }

    public static void theLastCountDrops() {
        int before = Sharing.livePools();
        Pool pool = new Pool(3);
        Client client = new Client(pool);
        pool.close();
        Pool again = client.pool();
        Check.that(again != pool && again == client.pool());
        client.close();
        Check.equal(3, again.size());
        Check.equal(before + 1, Sharing.livePools());
        again.close();
        Check.equal(before, Sharing.livePools());
    }

    public static void whatNobodyClosedIsCollected() throws Exception {
        int before = Sharing.livePools();
        for (int i = 0; i < 1000; i++) {
            new Client(new Pool(i)).pool();
        }
        Check.eventually(() -> Sharing.livePools() == before);
    }

    public static void onlyTheOneCountMayChangeIt() {
        Pool pool = new Pool(1);
        pool.grow();
        Client client = new Client(pool);
        String message = Check.throwing(IllegalStateException.class, pool::grow).getMessage();
        Check.that(message.contains("shared through an Arc"));
        Check.throwing(IllegalStateException.class, pool::intoSize);
        Check.throwing(IllegalStateException.class, () -> Sharing.consumeAndGrow(client, pool));
        // That refusal moved nothing.
        Check.that(client.has(pool));
        client.lend(lent -> Check.throwing(IllegalStateException.class, () -> new Client(lent)));
        client.close();
        pool.grow();
        Check.equal(3, pool.intoSize());
        Check.throwing(IllegalStateException.class, pool::size);
    }

    public static void threadsAgreeOnOneObject() throws Exception {
        for (int round = 0; round < 300; round++) {
            Pool pool = new Pool(round);
            try (Client client = new Client(pool)) {
                pool.close();
                FutureTask<Pool> other = Check.started(client::pool);
                try (Pool own = client.pool()) {
                    Check.same(own, other.get());
                }
            }
        }
    }

    public static void aTraitTakesSelfInAnArc() {
        Node leaf = Sharing.sharedLeaf();
        Check.equal(2, leaf.counts());
        Check.equal(4, Sharing.twiceOf(leaf));
        Check.equal(14, Sharing.twiceOf(() -> 7));
        Check.throwing(IllegalStateException.class, Sharing.boxedLeaf()::counts);
    }

    public static void aBuilderGivesItself() {
        try (Query query = new Query();
                Query empty = new Query()) {
            Check.same(query, query.and("a").limit("5").and("b"));
            Check.equal("a&limit=5&b", query.text());
            Check.throwing(RustException.class, () -> query.limit("x"));
            Check.same(query, query.or(empty));
            Check.throwing(RustPanic.class, () -> empty.or(query));
        }
        Margin margin = new Margin(0);
        Check.same(margin, margin.widen().widen());
        Check.equal(2, margin.left);
    }

    public static void aTransactionHoldsItsBorrow() {
        Database database = new Database();
        Transaction first = database.begin().insert("a");
        Check.throwing(IllegalStateException.class, database::rows);
        Transaction second = first.with("b");
        Check.throwing(IllegalStateException.class, () -> first.insert("c"));
        Check.throwing(IllegalStateException.class, database::rows);
        second.commit();
        try (Transaction dropped = database.beginLater().join()) {
            dropped.insert("x");
        }
        Check.equal(Arrays.asList("a", "b"), database.rows());

        Transaction outliving = database.begin();
        database.close();
        outliving.insert("y").commit();
    }

    public static void aTransactionIsLentToACallback() {
        List<Transaction> kept = new ArrayList<>();
        try (Database database = new Database()) {
            database.atomically(transaction -> kept.add(transaction.insert("a")));
            database.migrate(transaction -> {
                Check.throwing(IllegalStateException.class, transaction.insert("b")::commit);
            });
            Check.equal(Arrays.asList("a", "b"), database.rows());
        }
        Check.throwing(IllegalStateException.class, () -> kept.get(0).insert("c"));
    }

    public static void anObjectMayBorrowACopy() {
        List<Word> words = Borrowing.words("one two");
        words.get(0).close();
        Borrowing.words("xxx yyy");
        Check.equal("two", words.get(1).getText());
        Check.equal(words.get(1), Borrowing.words("six two").get(1));
    }
}
