//! Static, abstract and default methods of interfaces, on classes that may not be public.
#![allow(improper_ctypes, clashing_extern_declarations)]

use imports::{Object, show};

unsafe extern "C" {
    #[link_name = "jvm:new:java/util/ArrayList:()V"]
    safe fn array_list() -> Object;
    #[link_name = "jvm:new:java/util/LinkedList"]
    safe fn linked_list(items: Object) -> Object;
    #[link_name = "jvm:static:java/util/Collections:unmodifiableList"]
    safe fn unmodifiable(list: Object) -> Object;
    #[link_name = "jvm:static:java/util/Comparator:naturalOrder"]
    safe fn natural_order() -> Object;
    #[link_name = "jvm:static:java/util/Comparator:reverseOrder:()Ljava/util/Comparator;"]
    safe fn reverse_order() -> Object;
    #[link_name = "jvm:static:java/util/stream/IntStream:of:([I)Ljava/util/stream/IntStream;"]
    safe fn stream(values: &[i32]) -> Object;
    #[link_name = "jvm:virtual:sum"]
    safe fn sum(stream: Object) -> i32;
    #[link_name = "jvm:virtual:java/util/List:add:(Ljava/lang/Object;)Z"]
    safe fn add(list: Object, item: &str) -> bool;
    #[link_name = "jvm:virtual:java/util/List:sort:(Ljava/util/Comparator;)V"]
    safe fn sort(list: Object, order: Object);
    #[link_name = "jvm:virtual:java/util/List:size:()I"]
    safe fn size_full(list: Object) -> i32;
    #[link_name = "jvm:virtual:size"]
    safe fn size_short(list: Object) -> i32;
    #[link_name = "jvm:virtual:get:(I)Ljava/lang/Object;"]
    safe fn get(list: Object, index: i32) -> Object;
    #[link_name = "jvm:interface:java/util/List:isEmpty:()Z"]
    safe fn is_empty(list: Object) -> bool;
    #[link_name = "jvm:virtual:java/util/List:toString:()Ljava/lang/String;"]
    safe fn to_string(list: Object) -> Object;
    #[link_name = "jvm:virtual:iterator"]
    safe fn iterator(list: Object) -> Object;
    #[link_name = "jvm:virtual:hasNext"]
    safe fn has_next(iterator: Object) -> bool;
    #[link_name = "jvm:virtual:next"]
    safe fn next(iterator: Object) -> Object;
}

fn main() {
    let list = array_list();
    println!("{}", is_empty(list));
    for word in ["b", "c", "a"] {
        println!("{}", add(list, word));
    }
    sort(list, natural_order());
    let copy = linked_list(list);
    sort(copy, reverse_order());
    for list in [list, copy, unmodifiable(list)] {
        println!("{} {}", size_full(list), size_short(list));
        show(get(list, 0));
        show(to_string(list));
        let items = iterator(list);
        while has_next(items) {
            show(next(items));
        }
    }
    println!("{}", sum(stream(&[1, 20, 300])));
}
