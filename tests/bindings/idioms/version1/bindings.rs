// Written by jvm-bindgen. Changes are lost when it runs again.

#[rustfmt::skip]
#[allow(
    dead_code,
    deprecated,
    missing_docs,
    unreachable_pub,
    unused_imports,
    unused_qualifications
)]
#[allow(
    clashing_extern_declarations,
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals
)]
#[allow(
    clippy::all,
    clippy::nursery,
    clippy::pedantic,
    clippy::restriction,
    rustdoc::all
)]
pub mod idioms {
    use ::jvm::__bind::{
        Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Object, Option,
        PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
        class,
    };

    #[repr(transparent)]
    pub struct Rows<T = Object, View = ()> {
        object: Object,
        types: PhantomData<fn() -> (T, View)>,
    }
    class!(
        Rows[T], "idioms/Rows" = 9868357777138177280, ::jvm::java::lang::Iterable < Array < T
        > >, 2916333751171818221[Array < T >]
    );
    ::jvm::__bind::iterable!(Rows[T], of_iterable, Array < T >);
    impl<T: Type> Rows<T> {
        #[inline]
        pub fn new(values: impl Arg<Array<T>>) -> Result<Self> {
            call!(
                #[link_name = "jvm:try:new:idioms/Rows:([Ljava/lang/Object;)V"] [arg values]
                -> object
            )
        }
        #[inline]
        pub fn new_object_array(values: impl Arg<Array<T>>) -> Result<Self> {
            Self::new(values)
        }
        #[inline]
        pub fn extend(
            methods: impl RowsTrait<T>,
            values: impl Arg<Array<T>>,
        ) -> Result<Self> {
            let methods = move |upcall| <_ as RowsTrait<T>>::__dispatch(&methods, upcall);
            call!(
                #[link_name =
                "jvm:try:implement:idioms/Rows::([Ljava/lang/Object;)V:first(Lidioms/Rows$Visitor;)Ljava/lang/String;,iterator()Ljava/util/Iterator;,later()Ljava/util/concurrent/CompletionStage;,equals(Ljava/lang/Object;)Z,hashCode()I,toString()Ljava/lang/String;,forEach(Ljava/util/function/Consumer;)V,spliterator()Ljava/util/Spliterator;"]
                [methods methods, arg values] -> object
            )
        }
        #[inline]
        pub fn extend_object_array(
            methods: impl RowsTrait<T>,
            values: impl Arg<Array<T>>,
        ) -> Result<Self> {
            Self::extend(methods, values)
        }
    }
    impl<T: Type, View> Rows<T, View> {
        pub fn first<Form>(
            &self,
            visitor: impl Lambda<RowsVisitor<T>, Form>,
        ) -> Result<Option<String>> {
            call!(
                #[link_name =
                "jvm:try:virtual:idioms/Rows:first:(Lidioms/Rows$Visitor;)Ljava/lang/String;"]
                [this self, lambda visitor] -> object
            )
        }
        pub fn first_rows_visitor<Form>(
            &self,
            visitor: impl Lambda<RowsVisitor<T>, Form>,
        ) -> Result<Option<String>> {
            Self::first::<Form>(self, visitor)
        }
        pub fn later(
            &self,
        ) -> Result<Option<super::java::util::concurrent::CompletionStage<T>>> {
            call!(
                #[link_name =
                "jvm:try:virtual:idioms/Rows:later:()Ljava/util/concurrent/CompletionStage;"]
                (this self) -> object
            )
        }
    }
    /// Extends `Rows` in Rust. Its `extend` functions make the Java object.
    pub trait RowsTrait<T: Type = Object>: Send + Sync + 'static {
        fn first(
            &self,
            this: &Rows<T>,
            visitor: Option<RowsVisitor<T>>,
        ) -> Result<Option<String>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows:first:(Lidioms/Rows$Visitor;)Ljava/lang/String;"]
                [this this, value visitor] -> object
            )
        }
        fn iterator(
            &self,
            this: &Rows<T>,
        ) -> Result<Option<::jvm::java::util::Iterator<Array<T>>>> {
            call!(
                #[link_name = "jvm:try:special:idioms/Rows:iterator:()Ljava/util/Iterator;"]
                (this this) -> object
            )
        }
        fn later(
            &self,
            this: &Rows<T>,
        ) -> Result<Option<super::java::util::concurrent::CompletionStage<T>>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows:later:()Ljava/util/concurrent/CompletionStage;"]
                (this this) -> object
            )
        }
        fn equals(&self, this: &Rows<T>, obj: Option<Object>) -> Result<bool> {
            call!(
                #[link_name = "jvm:try:special:idioms/Rows:equals:(Ljava/lang/Object;)Z"]
                [this this, value obj] -> bool
            )
        }
        fn hash_code(&self, this: &Rows<T>) -> Result<i32> {
            call!(
                #[link_name = "jvm:try:special:idioms/Rows:hashCode:()I"] (this this) -> i32
            )
        }
        fn to_string_(&self, this: &Rows<T>) -> Result<Option<String>> {
            call!(
                #[link_name = "jvm:try:special:idioms/Rows:toString:()Ljava/lang/String;"]
                (this this) -> object
            )
        }
        fn for_each(
            &self,
            this: &Rows<T>,
            action: Option<::jvm::java::util::function::Consumer<Array<T>>>,
        ) -> Result<()> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows:forEach:(Ljava/util/function/Consumer;)V"] [this
                this, value action] -> void
            )
        }
        fn spliterator(
            &self,
            this: &Rows<T>,
        ) -> Result<Option<super::java::util::Spliterator<Array<T>>>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows:spliterator:()Ljava/util/Spliterator;"] (this
                this) -> object
            )
        }
        #[doc(hidden)]
        fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
        where
            Self: Sized,
        {
            match upcall.method() {
                0 => {
                    Upcall::give_object(
                        Self::first(self, &upcall.this(), upcall.object(0, 1)),
                    )
                }
                1 => Upcall::give_object(Self::iterator(self, &upcall.this())),
                2 => Upcall::give_object(Self::later(self, &upcall.this())),
                3 => {
                    Upcall::give_value(
                        Self::equals(self, &upcall.this(), upcall.object(0, 1)),
                    )
                }
                4 => Upcall::give_value(Self::hash_code(self, &upcall.this())),
                5 => Upcall::give_object(Self::to_string_(self, &upcall.this())),
                6 => {
                    Upcall::give_value(
                        Self::for_each(self, &upcall.this(), upcall.object(0, 1)),
                    )
                }
                7 => Upcall::give_object(Self::spliterator(self, &upcall.this())),
                _ => ::jvm::__bind::Word::NULL,
            }
        }
    }
    impl<T: Type> RowsTrait<T> for ::jvm::__bind::Inherited {}

    #[repr(transparent)]
    pub struct RowsEmpty<View = ()> {
        object: Object,
        types: PhantomData<fn() -> (View,)>,
    }
    class!(
        RowsEmpty[], "idioms/Rows$Empty" = 12308046586078622941,
        ::jvm::java::lang::Exception, 14301385292990743808[], 16398399051132716937[],
        12727000887926933352[]
    );
    ::jvm::__bind::throwable!(RowsEmpty);
    impl RowsEmpty {
        #[inline]
        pub fn new() -> Result<Self> {
            call!(#[link_name = "jvm:try:new:idioms/Rows$Empty:()V"] () -> object)
        }
        #[inline]
        pub fn extend(methods: impl RowsEmptyTrait) -> Result<Self> {
            let methods = move |upcall| <_ as RowsEmptyTrait>::__dispatch(&methods, upcall);
            call!(
                #[link_name =
                "jvm:try:implement:idioms/Rows$Empty::()V:fillInStackTrace()Ljava/lang/Throwable;,getCause()Ljava/lang/Throwable;,getLocalizedMessage()Ljava/lang/String;,getMessage()Ljava/lang/String;,getStackTrace()[Ljava/lang/StackTraceElement;,initCause(Ljava/lang/Throwable;)Ljava/lang/Throwable;,printStackTrace()V,printStackTrace(Ljava/io/PrintStream;)V,printStackTrace(Ljava/io/PrintWriter;)V,setStackTrace([Ljava/lang/StackTraceElement;)V,toString()Ljava/lang/String;,equals(Ljava/lang/Object;)Z,hashCode()I"]
                [methods methods] -> object
            )
        }
    }
    /// Extends `RowsEmpty` in Rust. Its `extend` functions make the Java object.
    pub trait RowsEmptyTrait: Send + Sync + 'static {
        fn fill_in_stack_trace(
            &self,
            this: &RowsEmpty,
        ) -> Result<Option<::jvm::java::lang::Throwable>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:fillInStackTrace:()Ljava/lang/Throwable;"]
                (this this) -> object
            )
        }
        fn get_cause(
            &self,
            this: &RowsEmpty,
        ) -> Result<Option<::jvm::java::lang::Throwable>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:getCause:()Ljava/lang/Throwable;"] (this
                this) -> object
            )
        }
        fn get_localized_message(&self, this: &RowsEmpty) -> Result<Option<String>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:getLocalizedMessage:()Ljava/lang/String;"]
                (this this) -> object
            )
        }
        fn get_message(&self, this: &RowsEmpty) -> Result<Option<String>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:getMessage:()Ljava/lang/String;"] (this
                this) -> object
            )
        }
        fn get_stack_trace(
            &self,
            this: &RowsEmpty,
        ) -> Result<Option<Array<super::java::lang::StackTraceElement>>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:getStackTrace:()[Ljava/lang/StackTraceElement;"]
                (this this) -> object
            )
        }
        fn init_cause(
            &self,
            this: &RowsEmpty,
            cause: Option<::jvm::java::lang::Throwable>,
        ) -> Result<Option<::jvm::java::lang::Throwable>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:initCause:(Ljava/lang/Throwable;)Ljava/lang/Throwable;"]
                [this this, value cause] -> object
            )
        }
        fn print_stack_trace(&self, this: &RowsEmpty) -> Result<()> {
            call!(
                #[link_name = "jvm:try:special:idioms/Rows$Empty:printStackTrace:()V"] (this
                this) -> void
            )
        }
        fn print_stack_trace_print_stream(
            &self,
            this: &RowsEmpty,
            s: Option<super::java::io::PrintStream>,
        ) -> Result<()> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:printStackTrace:(Ljava/io/PrintStream;)V"]
                [this this, value s] -> void
            )
        }
        fn print_stack_trace_print_writer(
            &self,
            this: &RowsEmpty,
            s: Option<super::java::io::PrintWriter>,
        ) -> Result<()> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:printStackTrace:(Ljava/io/PrintWriter;)V"]
                [this this, value s] -> void
            )
        }
        fn set_stack_trace(
            &self,
            this: &RowsEmpty,
            stack_trace: Option<Array<super::java::lang::StackTraceElement>>,
        ) -> Result<()> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:setStackTrace:([Ljava/lang/StackTraceElement;)V"]
                [this this, value stack_trace] -> void
            )
        }
        fn to_string_(&self, this: &RowsEmpty) -> Result<Option<String>> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:toString:()Ljava/lang/String;"] (this
                this) -> object
            )
        }
        fn equals(&self, this: &RowsEmpty, obj: Option<Object>) -> Result<bool> {
            call!(
                #[link_name =
                "jvm:try:special:idioms/Rows$Empty:equals:(Ljava/lang/Object;)Z"] [this this,
                value obj] -> bool
            )
        }
        fn hash_code(&self, this: &RowsEmpty) -> Result<i32> {
            call!(
                #[link_name = "jvm:try:special:idioms/Rows$Empty:hashCode:()I"] (this this)
                -> i32
            )
        }
        #[doc(hidden)]
        fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
        where
            Self: Sized,
        {
            match upcall.method() {
                0 => Upcall::give_object(Self::fill_in_stack_trace(self, &upcall.this())),
                1 => Upcall::give_object(Self::get_cause(self, &upcall.this())),
                2 => Upcall::give_object(Self::get_localized_message(self, &upcall.this())),
                3 => Upcall::give_object(Self::get_message(self, &upcall.this())),
                4 => Upcall::give_object(Self::get_stack_trace(self, &upcall.this())),
                5 => {
                    Upcall::give_object(
                        Self::init_cause(self, &upcall.this(), upcall.object(0, 1)),
                    )
                }
                6 => Upcall::give_value(Self::print_stack_trace(self, &upcall.this())),
                7 => {
                    Upcall::give_value(
                        Self::print_stack_trace_print_stream(
                            self,
                            &upcall.this(),
                            upcall.object(0, 1),
                        ),
                    )
                }
                8 => {
                    Upcall::give_value(
                        Self::print_stack_trace_print_writer(
                            self,
                            &upcall.this(),
                            upcall.object(0, 1),
                        ),
                    )
                }
                9 => {
                    Upcall::give_value(
                        Self::set_stack_trace(self, &upcall.this(), upcall.object(0, 1)),
                    )
                }
                10 => Upcall::give_object(Self::to_string_(self, &upcall.this())),
                11 => {
                    Upcall::give_value(
                        Self::equals(self, &upcall.this(), upcall.object(0, 1)),
                    )
                }
                12 => Upcall::give_value(Self::hash_code(self, &upcall.this())),
                _ => ::jvm::__bind::Word::NULL,
            }
        }
    }
    impl RowsEmptyTrait for ::jvm::__bind::Inherited {}

    #[repr(transparent)]
    pub struct RowsVisitor<T = Object, View = ()> {
        object: Object,
        types: PhantomData<fn() -> (T, View)>,
    }
    class!(RowsVisitor[T], "idioms/Rows$Visitor" = 16169731644760974022, Object);
    impl<T: Type> RowsVisitor<T> {
        #[inline]
        pub fn implement(methods: impl RowsVisitorTrait<T>) -> Result<Self> {
            let methods = move |upcall| <_ as RowsVisitorTrait<
                T,
            >>::__dispatch(&methods, upcall);
            call!(
                #[link_name =
                "jvm:try:implement:java/lang/Object:idioms/Rows$Visitor:()V:visit(Ljava/lang/Object;)Ljava/lang/String;"]
                [methods methods] -> object
            )
        }
        /// An instance that runs `method`, on any number of threads at once.
        pub fn from_fn<Output: ::jvm::Reply<Reference<String>>>(
            method: impl Fn(T) -> Output + Send + Sync + 'static,
        ) -> Result<Self> {
            ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
        }
    }
    impl<T: Type, View> RowsVisitor<T, View> {
        pub fn visit(&self, object: impl Arg<T>) -> Result<Option<String>> {
            call!(
                #[link_name =
                "jvm:try:interface:idioms/Rows$Visitor:visit:(Ljava/lang/Object;)Ljava/lang/String;"]
                [this self, arg object] -> object
            )
        }
        pub fn visit_object(&self, object: impl Arg<T>) -> Result<Option<String>> {
            Self::visit(self, object)
        }
    }
    impl<T: Type> ::jvm::__bind::Functional for RowsVisitor<T> {
        type Params = (Reference<T>,);
        type Output = Reference<String>;
        #[inline]
        fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
            call!(
                #[link_name =
                "jvm:try:implement:java/lang/Object:idioms/Rows$Visitor:()V:visit(Ljava/lang/Object;)Ljava/lang/String;"]
                (word cell) -> object
            )
        }
    }
    /// Implements `RowsVisitor` in Rust. Its function `implement` makes the Java object.
    pub trait RowsVisitorTrait<T: Type = Object>: Send + Sync + 'static {
        fn visit(&self, object: Option<T>) -> Result<Option<String>>
        where
            Self: Sized;
        #[doc(hidden)]
        fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
        where
            Self: Sized,
        {
            match upcall.method() {
                0 => Upcall::give_object(Self::visit(self, upcall.object(0, 1))),
                _ => ::jvm::__bind::Word::NULL,
            }
        }
    }
}

#[rustfmt::skip]
#[allow(
    dead_code,
    deprecated,
    missing_docs,
    unreachable_pub,
    unused_imports,
    unused_qualifications
)]
#[allow(
    clashing_extern_declarations,
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals
)]
#[allow(
    clippy::all,
    clippy::nursery,
    clippy::pedantic,
    clippy::restriction,
    rustdoc::all
)]
pub mod java {

    pub mod io {
        pub use ::jvm::java::io::*;
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Object, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        #[repr(transparent)]
        pub struct Closeable<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Closeable[], "java/io/Closeable" = 3508343693091754553,
            ::jvm::java::lang::AutoCloseable, 6959851070570450160[]
        );
        impl Closeable {
            #[inline]
            pub fn implement(methods: impl CloseableTrait) -> Result<Self> {
                let methods = move |upcall| <_ as CloseableTrait>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/io/Closeable:()V:close()V"] [methods
                    methods] -> object
                )
            }
            /// An instance that runs `method`, on any number of threads at once.
            pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                method: impl Fn() -> Output + Send + Sync + 'static,
            ) -> Result<Self> {
                ::jvm::__bind::from_fn(move |_| Output::reply(method()))
            }
        }
        impl ::jvm::__bind::Functional for Closeable {
            type Params = ();
            type Output = ByValue<()>;
            #[inline]
            fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/io/Closeable:()V:close()V"] (word
                    cell) -> object
                )
            }
        }
        /// Implements `Closeable` in Rust. Its function `implement` makes the Java object.
        pub trait CloseableTrait: Send + Sync + 'static {
            fn close(&self) -> Result<()>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::close(self)),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct File<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            File[], "java/io/File" = 13499172055876705805, ::jvm::java::lang::Comparable < File
            >, 12727000887926933352[], 13372052951679704595[File]
        );

        #[repr(transparent)]
        pub struct FilterOutputStream<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            FilterOutputStream[], "java/io/FilterOutputStream" = 12321198806653877140,
            OutputStream, 11973783222396800590[], 13182861175298971075[], 3508343693091754553[],
            6959851070570450160[]
        );
        impl FilterOutputStream {
            #[inline]
            pub fn new(out: impl Arg<OutputStream>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/FilterOutputStream:(Ljava/io/OutputStream;)V"] [arg out]
                    -> object
                )
            }
            #[inline]
            pub fn new_output_stream(out: impl Arg<OutputStream>) -> Result<Self> {
                Self::new(out)
            }
        }
        impl<View> FilterOutputStream<View> {
            pub fn out_field(&self) -> Option<OutputStream> {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/io/FilterOutputStream:out:Ljava/io/OutputStream;"]
                        (this self) -> object
                    ),
                )
            }
            pub fn set_out_field(&self, value: impl Arg<OutputStream>) {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/io/FilterOutputStream:out:Ljava/io/OutputStream;"]
                        [this self, arg value] -> void
                    ),
                )
            }
        }

        #[repr(transparent)]
        pub struct Flushable<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(Flushable[], "java/io/Flushable" = 13182861175298971075, Object);
        impl Flushable {
            #[inline]
            pub fn implement(methods: impl FlushableTrait) -> Result<Self> {
                let methods = move |upcall| <_ as FlushableTrait>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/io/Flushable:()V:flush()V"] [methods
                    methods] -> object
                )
            }
            /// An instance that runs `method`, on any number of threads at once.
            pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                method: impl Fn() -> Output + Send + Sync + 'static,
            ) -> Result<Self> {
                ::jvm::__bind::from_fn(move |_| Output::reply(method()))
            }
        }
        impl<View> Flushable<View> {
            pub fn flush(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/io/Flushable:flush:()V"] (this self) ->
                    void
                )
            }
        }
        impl ::jvm::__bind::Functional for Flushable {
            type Params = ();
            type Output = ByValue<()>;
            #[inline]
            fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/io/Flushable:()V:flush()V"] (word
                    cell) -> object
                )
            }
        }
        /// Implements `Flushable` in Rust. Its function `implement` makes the Java object.
        pub trait FlushableTrait: Send + Sync + 'static {
            fn flush(&self) -> Result<()>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::flush(self)),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        #[repr(transparent)]
        pub struct OutputStream<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            OutputStream[], "java/io/OutputStream" = 11973783222396800590, Flushable <
            ::jvm::__bind::Then < Closeable >>, 13182861175298971075[], 3508343693091754553[],
            6959851070570450160[]
        );
        impl OutputStream {
            #[inline]
            pub fn extend(methods: impl OutputStreamTrait) -> Result<Self> {
                let methods = move |upcall| <_ as OutputStreamTrait>::__dispatch(
                    &methods,
                    upcall,
                );
                call!(
                    #[link_name =
                    "jvm:try:implement:java/io/OutputStream::()V:close()V,flush()V,write(I)V,write([B)V,write([BII)V,equals(Ljava/lang/Object;)Z,hashCode()I,toString()Ljava/lang/String;"]
                    [methods methods] -> object
                )
            }
            #[inline]
            pub fn null_output_stream() -> Result<Option<OutputStream>> {
                call!(
                    #[link_name =
                    "jvm:try:static:java/io/OutputStream:nullOutputStream:()Ljava/io/OutputStream;"]
                    () -> object
                )
            }
        }
        impl<View> OutputStream<View> {
            pub fn write_int(&self, value: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/OutputStream:write:(I)V"] (this self,
                    i32 value) -> void
                )
            }
            pub fn write_byte_array(&self, b: impl Arg<Vec<u8>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/OutputStream:write:([B)V"] [this self,
                    arg b] -> void
                )
            }
            pub fn write_byte_array_int_int(
                &self,
                b: impl Arg<Vec<u8>>,
                off: i32,
                len: i32,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/OutputStream:write:([BII)V"] [this
                    self, arg b, i32 off, i32 len] -> void
                )
            }
        }
        /// Extends `OutputStream` in Rust. Its `extend` functions make the Java object.
        pub trait OutputStreamTrait: Send + Sync + 'static {
            fn close(&self, this: &OutputStream) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/OutputStream:close:()V"] (this this)
                    -> void
                )
            }
            fn flush(&self, this: &OutputStream) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/OutputStream:flush:()V"] (this this)
                    -> void
                )
            }
            fn write_int(&self, this: &OutputStream, value: i32) -> Result<()>
            where
                Self: Sized;
            fn write_byte_array(
                &self,
                this: &OutputStream,
                b: Option<ArrayMut<u8>>,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/OutputStream:write:([B)V"] [this this,
                    value b] -> void
                )
            }
            fn write_byte_array_int_int(
                &self,
                this: &OutputStream,
                b: Option<ArrayMut<u8>>,
                off: i32,
                len: i32,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/OutputStream:write:([BII)V"] [this
                    this, value b, i32 off, i32 len] -> void
                )
            }
            fn equals(&self, this: &OutputStream, obj: Option<Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/io/OutputStream:equals:(Ljava/lang/Object;)Z"] [this
                    this, value obj] -> bool
                )
            }
            fn hash_code(&self, this: &OutputStream) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:special:java/io/OutputStream:hashCode:()I"] (this
                    this) -> i32
                )
            }
            fn to_string_(&self, this: &OutputStream) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/io/OutputStream:toString:()Ljava/lang/String;"] (this
                    this) -> object
                )
            }
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::close(self, &upcall.this())),
                    1 => Upcall::give_value(Self::flush(self, &upcall.this())),
                    2 => {
                        Upcall::give_value(
                            Self::write_int(self, &upcall.this(), upcall.value(0, 1)),
                        )
                    }
                    3 => {
                        Upcall::give_value(
                            Self::write_byte_array(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    4 => {
                        Upcall::give_value(
                            Self::write_byte_array_int_int(
                                self,
                                &upcall.this(),
                                upcall.object(0, 3),
                                upcall.value(1, 3),
                                upcall.value(2, 3),
                            ),
                        )
                    }
                    5 => {
                        Upcall::give_value(
                            Self::equals(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    6 => Upcall::give_value(Self::hash_code(self, &upcall.this())),
                    7 => Upcall::give_object(Self::to_string_(self, &upcall.this())),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl OutputStreamTrait for ::jvm::__bind::Inherited {}

        #[repr(transparent)]
        pub struct PrintStream<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            PrintStream[], "java/io/PrintStream" = 17255108605417409066,
            ::jvm::java::lang::Appendable < ::jvm::__bind::Then < FilterOutputStream >>,
            7864273057923506139[], 12321198806653877140[], 11973783222396800590[],
            13182861175298971075[], 3508343693091754553[], 6959851070570450160[]
        );
        impl PrintStream {
            #[inline]
            pub fn new_file(file: impl Arg<File>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintStream:(Ljava/io/File;)V"] [arg file]
                    -> object
                )
            }
            #[inline]
            pub fn new_file_string(file: impl Arg<File>, csn: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintStream:(Ljava/io/File;Ljava/lang/String;)V"] [arg
                    file, arg csn] -> object
                )
            }
            #[inline]
            pub fn new_file_charset(
                file: impl Arg<File>,
                charset: impl Arg<super::nio::charset::Charset>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintStream:(Ljava/io/File;Ljava/nio/charset/Charset;)V"]
                    [arg file, arg charset] -> object
                )
            }
            #[inline]
            pub fn new_output_stream(out: impl Arg<OutputStream>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintStream:(Ljava/io/OutputStream;)V"]
                    [arg out] -> object
                )
            }
            #[inline]
            pub fn new_output_stream_boolean(
                out: impl Arg<OutputStream>,
                auto_flush: bool,
            ) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintStream:(Ljava/io/OutputStream;Z)V"]
                    [arg out, bool auto_flush] -> object
                )
            }
            #[inline]
            pub fn new_output_stream_boolean_string(
                out: impl Arg<OutputStream>,
                auto_flush: bool,
                encoding: impl Arg<String>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintStream:(Ljava/io/OutputStream;ZLjava/lang/String;)V"]
                    [arg out, bool auto_flush, arg encoding] -> object
                )
            }
            #[inline]
            pub fn new_output_stream_boolean_charset(
                out: impl Arg<OutputStream>,
                auto_flush: bool,
                charset: impl Arg<super::nio::charset::Charset>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintStream:(Ljava/io/OutputStream;ZLjava/nio/charset/Charset;)V"]
                    [arg out, bool auto_flush, arg charset] -> object
                )
            }
            #[inline]
            pub fn new_string(file_name: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintStream:(Ljava/lang/String;)V"] [arg
                    file_name] -> object
                )
            }
            #[inline]
            pub fn new_string_string(
                file_name: impl Arg<String>,
                csn: impl Arg<String>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintStream:(Ljava/lang/String;Ljava/lang/String;)V"]
                    [arg file_name, arg csn] -> object
                )
            }
            #[inline]
            pub fn new_string_charset(
                file_name: impl Arg<String>,
                charset: impl Arg<super::nio::charset::Charset>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintStream:(Ljava/lang/String;Ljava/nio/charset/Charset;)V"]
                    [arg file_name, arg charset] -> object
                )
            }
        }
        impl<View> PrintStream<View> {
            pub fn append_char(&self, c: impl Char) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:append:(C)Ljava/io/PrintStream;"] (this
                    self, char c) -> object
                )
            }
            pub fn append_char_sequence(
                &self,
                csq: impl Arg<::jvm::java::lang::CharSequence>,
            ) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:append:(Ljava/lang/CharSequence;)Ljava/io/PrintStream;"]
                    [this self, arg csq] -> object
                )
            }
            pub fn append_char_sequence_int_int(
                &self,
                csq: impl Arg<::jvm::java::lang::CharSequence>,
                start: i32,
                end: i32,
            ) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:append:(Ljava/lang/CharSequence;II)Ljava/io/PrintStream;"]
                    [this self, arg csq, i32 start, i32 end] -> object
                )
            }
            pub fn check_error(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:checkError:()Z"] (this
                    self) -> bool
                )
            }
            pub fn format_string_object_array(
                &self,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:format:(Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintStream;"]
                    [this self, arg format, arg args] -> object
                )
            }
            pub fn format_locale_string_object_array(
                &self,
                l: impl Arg<super::util::Locale>,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:format:(Ljava/util/Locale;Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintStream;"]
                    [this self, arg l, arg format, arg args] -> object
                )
            }
            pub fn print_boolean(&self, b: bool) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:(Z)V"] (this self,
                    bool b) -> void
                )
            }
            pub fn print_char(&self, c: impl Char) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:(C)V"] (this self,
                    char c) -> void
                )
            }
            pub fn print_int(&self, i: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:(I)V"] (this self,
                    i32 i) -> void
                )
            }
            pub fn print_long(&self, l: i64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:(J)V"] (this self,
                    i64 l) -> void
                )
            }
            pub fn print_float(&self, f: f32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:(F)V"] (this self,
                    f32 f) -> void
                )
            }
            pub fn print_double(&self, d: f64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:(D)V"] (this self,
                    f64 d) -> void
                )
            }
            pub fn print_object(&self, obj: impl Arg<Object>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:print:(Ljava/lang/Object;)V"] [this
                    self, arg obj] -> void
                )
            }
            pub fn print_string(&self, s: impl Arg<String>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:print:(Ljava/lang/String;)V"] [this
                    self, arg s] -> void
                )
            }
            pub fn print_char_array(&self, s: impl Arg<Vec<u16>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:print:([C)V"] [this self,
                    arg s] -> void
                )
            }
            pub fn printf_string_object_array(
                &self,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:printf:(Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintStream;"]
                    [this self, arg format, arg args] -> object
                )
            }
            pub fn printf_locale_string_object_array(
                &self,
                l: impl Arg<super::util::Locale>,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:printf:(Ljava/util/Locale;Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintStream;"]
                    [this self, arg l, arg format, arg args] -> object
                )
            }
            pub fn println(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:()V"] (this self)
                    -> void
                )
            }
            pub fn println_boolean(&self, x: bool) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:(Z)V"] (this self,
                    bool x) -> void
                )
            }
            pub fn println_char(&self, x: impl Char) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:(C)V"] (this self,
                    char x) -> void
                )
            }
            pub fn println_int(&self, x: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:(I)V"] (this self,
                    i32 x) -> void
                )
            }
            pub fn println_long(&self, x: i64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:(J)V"] (this self,
                    i64 x) -> void
                )
            }
            pub fn println_float(&self, x: f32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:(F)V"] (this self,
                    f32 x) -> void
                )
            }
            pub fn println_double(&self, x: f64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:(D)V"] (this self,
                    f64 x) -> void
                )
            }
            pub fn println_object(&self, x: impl Arg<Object>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:println:(Ljava/lang/Object;)V"] [this
                    self, arg x] -> void
                )
            }
            pub fn println_string(&self, x: impl Arg<String>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintStream:println:(Ljava/lang/String;)V"] [this
                    self, arg x] -> void
                )
            }
            pub fn println_char_array(&self, x: impl Arg<Vec<u16>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:println:([C)V"] [this
                    self, arg x] -> void
                )
            }
            pub fn write_bytes(&self, buf: impl Arg<Vec<u8>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintStream:writeBytes:([B)V"] [this
                    self, arg buf] -> void
                )
            }
            pub fn write_bytes_byte_array(&self, buf: impl Arg<Vec<u8>>) -> Result<()> {
                Self::write_bytes(self, buf)
            }
        }

        #[repr(transparent)]
        pub struct PrintWriter<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            PrintWriter[], "java/io/PrintWriter" = 18128475716845432125, Writer,
            17900896819864537468[], 7864273057923506139[], 13182861175298971075[],
            3508343693091754553[], 6959851070570450160[]
        );
        impl PrintWriter {
            #[inline]
            pub fn new_file(file: impl Arg<File>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintWriter:(Ljava/io/File;)V"] [arg file]
                    -> object
                )
            }
            #[inline]
            pub fn new_file_string(file: impl Arg<File>, csn: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintWriter:(Ljava/io/File;Ljava/lang/String;)V"] [arg
                    file, arg csn] -> object
                )
            }
            #[inline]
            pub fn new_file_charset(
                file: impl Arg<File>,
                charset: impl Arg<super::nio::charset::Charset>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintWriter:(Ljava/io/File;Ljava/nio/charset/Charset;)V"]
                    [arg file, arg charset] -> object
                )
            }
            #[inline]
            pub fn new_output_stream(out: impl Arg<OutputStream>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintWriter:(Ljava/io/OutputStream;)V"]
                    [arg out] -> object
                )
            }
            #[inline]
            pub fn new_output_stream_boolean(
                out: impl Arg<OutputStream>,
                auto_flush: bool,
            ) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintWriter:(Ljava/io/OutputStream;Z)V"]
                    [arg out, bool auto_flush] -> object
                )
            }
            #[inline]
            pub fn new_output_stream_boolean_charset(
                out: impl Arg<OutputStream>,
                auto_flush: bool,
                charset: impl Arg<super::nio::charset::Charset>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintWriter:(Ljava/io/OutputStream;ZLjava/nio/charset/Charset;)V"]
                    [arg out, bool auto_flush, arg charset] -> object
                )
            }
            #[inline]
            pub fn new_writer(out: impl Arg<Writer>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintWriter:(Ljava/io/Writer;)V"] [arg
                    out] -> object
                )
            }
            #[inline]
            pub fn new_writer_boolean(out: impl Arg<Writer>, auto_flush: bool) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintWriter:(Ljava/io/Writer;Z)V"] [arg
                    out, bool auto_flush] -> object
                )
            }
            #[inline]
            pub fn new_string(file_name: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/io/PrintWriter:(Ljava/lang/String;)V"] [arg
                    file_name] -> object
                )
            }
            #[inline]
            pub fn new_string_string(
                file_name: impl Arg<String>,
                csn: impl Arg<String>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintWriter:(Ljava/lang/String;Ljava/lang/String;)V"]
                    [arg file_name, arg csn] -> object
                )
            }
            #[inline]
            pub fn new_string_charset(
                file_name: impl Arg<String>,
                charset: impl Arg<super::nio::charset::Charset>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/io/PrintWriter:(Ljava/lang/String;Ljava/nio/charset/Charset;)V"]
                    [arg file_name, arg charset] -> object
                )
            }
        }
        impl<View> PrintWriter<View> {
            pub fn out_field(&self) -> Option<Writer> {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/io/PrintWriter:out:Ljava/io/Writer;"] (this
                        self) -> object
                    ),
                )
            }
            pub fn set_out_field(&self, value: impl Arg<Writer>) {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/io/PrintWriter:out:Ljava/io/Writer;"] [this
                        self, arg value] -> void
                    ),
                )
            }
            pub fn append_char(&self, c: impl Char) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:append:(C)Ljava/io/PrintWriter;"] (this
                    self, char c) -> object
                )
            }
            pub fn append_char_sequence(
                &self,
                csq: impl Arg<::jvm::java::lang::CharSequence>,
            ) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:append:(Ljava/lang/CharSequence;)Ljava/io/PrintWriter;"]
                    [this self, arg csq] -> object
                )
            }
            pub fn append_char_sequence_int_int(
                &self,
                csq: impl Arg<::jvm::java::lang::CharSequence>,
                start: i32,
                end: i32,
            ) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:append:(Ljava/lang/CharSequence;II)Ljava/io/PrintWriter;"]
                    [this self, arg csq, i32 start, i32 end] -> object
                )
            }
            pub fn check_error(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:checkError:()Z"] (this
                    self) -> bool
                )
            }
            pub fn format_string_object_array(
                &self,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:format:(Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintWriter;"]
                    [this self, arg format, arg args] -> object
                )
            }
            pub fn format_locale_string_object_array(
                &self,
                l: impl Arg<super::util::Locale>,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:format:(Ljava/util/Locale;Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintWriter;"]
                    [this self, arg l, arg format, arg args] -> object
                )
            }
            pub fn print_boolean(&self, b: bool) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:(Z)V"] (this self,
                    bool b) -> void
                )
            }
            pub fn print_char(&self, c: impl Char) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:(C)V"] (this self,
                    char c) -> void
                )
            }
            pub fn print_int(&self, i: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:(I)V"] (this self,
                    i32 i) -> void
                )
            }
            pub fn print_long(&self, l: i64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:(J)V"] (this self,
                    i64 l) -> void
                )
            }
            pub fn print_float(&self, f: f32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:(F)V"] (this self,
                    f32 f) -> void
                )
            }
            pub fn print_double(&self, d: f64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:(D)V"] (this self,
                    f64 d) -> void
                )
            }
            pub fn print_object(&self, obj: impl Arg<Object>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:print:(Ljava/lang/Object;)V"] [this
                    self, arg obj] -> void
                )
            }
            pub fn print_string(&self, s: impl Arg<String>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:print:(Ljava/lang/String;)V"] [this
                    self, arg s] -> void
                )
            }
            pub fn print_char_array(&self, s: impl Arg<Vec<u16>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:print:([C)V"] [this self,
                    arg s] -> void
                )
            }
            pub fn printf_string_object_array(
                &self,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:printf:(Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintWriter;"]
                    [this self, arg format, arg args] -> object
                )
            }
            pub fn printf_locale_string_object_array(
                &self,
                l: impl Arg<super::util::Locale>,
                format: impl Arg<String>,
                args: impl Arg<Array<Object>>,
            ) -> Result<Option<PrintWriter>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:printf:(Ljava/util/Locale;Ljava/lang/String;[Ljava/lang/Object;)Ljava/io/PrintWriter;"]
                    [this self, arg l, arg format, arg args] -> object
                )
            }
            pub fn println(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:()V"] (this self)
                    -> void
                )
            }
            pub fn println_boolean(&self, x: bool) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:(Z)V"] (this self,
                    bool x) -> void
                )
            }
            pub fn println_char(&self, x: impl Char) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:(C)V"] (this self,
                    char x) -> void
                )
            }
            pub fn println_int(&self, x: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:(I)V"] (this self,
                    i32 x) -> void
                )
            }
            pub fn println_long(&self, x: i64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:(J)V"] (this self,
                    i64 x) -> void
                )
            }
            pub fn println_float(&self, x: f32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:(F)V"] (this self,
                    f32 x) -> void
                )
            }
            pub fn println_double(&self, x: f64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:(D)V"] (this self,
                    f64 x) -> void
                )
            }
            pub fn println_object(&self, x: impl Arg<Object>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:println:(Ljava/lang/Object;)V"] [this
                    self, arg x] -> void
                )
            }
            pub fn println_string(&self, x: impl Arg<String>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/PrintWriter:println:(Ljava/lang/String;)V"] [this
                    self, arg x] -> void
                )
            }
            pub fn println_char_array(&self, x: impl Arg<Vec<u16>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/PrintWriter:println:([C)V"] [this
                    self, arg x] -> void
                )
            }
        }

        #[repr(transparent)]
        pub struct Writer<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Writer[], "java/io/Writer" = 17900896819864537468, ::jvm::java::lang::Appendable <
            ::jvm::__bind::Then < Flushable < ::jvm::__bind::Then < Closeable >> >>,
            7864273057923506139[], 13182861175298971075[], 3508343693091754553[],
            6959851070570450160[]
        );
        impl Writer {
            #[inline]
            pub fn extend(methods: impl WriterTrait) -> Result<Self> {
                let methods = move |upcall| <_ as WriterTrait>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/io/Writer::()V:append(C)Ljava/io/Writer;,append(Ljava/lang/CharSequence;)Ljava/io/Writer;,append(Ljava/lang/CharSequence;II)Ljava/io/Writer;,close()V,flush()V,write(I)V,write(Ljava/lang/String;)V,write(Ljava/lang/String;II)V,write([C)V,write([CII)V,equals(Ljava/lang/Object;)Z,hashCode()I,toString()Ljava/lang/String;"]
                    [methods methods] -> object
                )
            }
            #[inline]
            pub fn extend_object(
                methods: impl WriterTrait,
                lock: impl Arg<Object>,
            ) -> Result<Self> {
                let methods = move |upcall| <_ as WriterTrait>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/io/Writer::(Ljava/lang/Object;)V:append(C)Ljava/io/Writer;,append(Ljava/lang/CharSequence;)Ljava/io/Writer;,append(Ljava/lang/CharSequence;II)Ljava/io/Writer;,close()V,flush()V,write(I)V,write(Ljava/lang/String;)V,write(Ljava/lang/String;II)V,write([C)V,write([CII)V,equals(Ljava/lang/Object;)Z,hashCode()I,toString()Ljava/lang/String;"]
                    [methods methods, arg lock] -> object
                )
            }
            #[inline]
            pub fn null_writer() -> Result<Option<Writer>> {
                call!(
                    #[link_name = "jvm:try:static:java/io/Writer:nullWriter:()Ljava/io/Writer;"]
                    () -> object
                )
            }
        }
        impl<View> Writer<View> {
            pub fn lock_field(&self) -> Option<Object> {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/io/Writer:lock:Ljava/lang/Object;"] (this
                        self) -> object
                    ),
                )
            }
            pub fn set_lock_field(&self, value: impl Arg<Object>) {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/io/Writer:lock:Ljava/lang/Object;"] [this
                        self, arg value] -> void
                    ),
                )
            }
            pub fn append_char(&self, c: impl Char) -> Result<Option<Writer>> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/Writer:append:(C)Ljava/io/Writer;"]
                    (this self, char c) -> object
                )
            }
            pub fn append_char_sequence(
                &self,
                csq: impl Arg<::jvm::java::lang::CharSequence>,
            ) -> Result<Option<Writer>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/Writer:append:(Ljava/lang/CharSequence;)Ljava/io/Writer;"]
                    [this self, arg csq] -> object
                )
            }
            pub fn append_char_sequence_int_int(
                &self,
                csq: impl Arg<::jvm::java::lang::CharSequence>,
                start: i32,
                end: i32,
            ) -> Result<Option<Writer>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/io/Writer:append:(Ljava/lang/CharSequence;II)Ljava/io/Writer;"]
                    [this self, arg csq, i32 start, i32 end] -> object
                )
            }
            pub fn write_int(&self, c: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/Writer:write:(I)V"] (this self, i32 c)
                    -> void
                )
            }
            pub fn write_string(&self, str: impl Arg<String>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/Writer:write:(Ljava/lang/String;)V"]
                    [this self, arg str] -> void
                )
            }
            pub fn write_string_int_int(
                &self,
                str: impl Arg<String>,
                off: i32,
                len: i32,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/Writer:write:(Ljava/lang/String;II)V"]
                    [this self, arg str, i32 off, i32 len] -> void
                )
            }
            pub fn write_char_array(&self, cbuf: impl Arg<Vec<u16>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/Writer:write:([C)V"] [this self, arg
                    cbuf] -> void
                )
            }
            pub fn write_char_array_int_int(
                &self,
                values: impl Arg<Vec<u16>>,
                value: i32,
                value2: i32,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/io/Writer:write:([CII)V"] [this self, arg
                    values, i32 value, i32 value2] -> void
                )
            }
        }
        /// Extends `Writer` in Rust. Its `extend` functions make the Java object.
        pub trait WriterTrait: Send + Sync + 'static {
            fn append_char(&self, this: &Writer, c: u16) -> Result<Option<Writer>> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:append:(C)Ljava/io/Writer;"]
                    (this this, u16 c) -> object
                )
            }
            fn append_char_sequence(
                &self,
                this: &Writer,
                csq: Option<::jvm::java::lang::CharSequence>,
            ) -> Result<Option<Writer>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/io/Writer:append:(Ljava/lang/CharSequence;)Ljava/io/Writer;"]
                    [this this, value csq] -> object
                )
            }
            fn append_char_sequence_int_int(
                &self,
                this: &Writer,
                csq: Option<::jvm::java::lang::CharSequence>,
                start: i32,
                end: i32,
            ) -> Result<Option<Writer>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/io/Writer:append:(Ljava/lang/CharSequence;II)Ljava/io/Writer;"]
                    [this this, value csq, i32 start, i32 end] -> object
                )
            }
            fn close(&self, this: &Writer) -> Result<()>
            where
                Self: Sized;
            fn flush(&self, this: &Writer) -> Result<()>
            where
                Self: Sized;
            fn write_int(&self, this: &Writer, c: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:write:(I)V"] (this this, i32 c)
                    -> void
                )
            }
            fn write_string(&self, this: &Writer, str: Option<String>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:write:(Ljava/lang/String;)V"]
                    [this this, value str] -> void
                )
            }
            fn write_string_int_int(
                &self,
                this: &Writer,
                str: Option<String>,
                off: i32,
                len: i32,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:write:(Ljava/lang/String;II)V"]
                    [this this, value str, i32 off, i32 len] -> void
                )
            }
            fn write_char_array(
                &self,
                this: &Writer,
                cbuf: Option<ArrayMut<u16>>,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:write:([C)V"] [this this, value
                    cbuf] -> void
                )
            }
            fn write_char_array_int_int(
                &self,
                this: &Writer,
                values: Option<ArrayMut<u16>>,
                value: i32,
                value2: i32,
            ) -> Result<()>
            where
                Self: Sized;
            fn equals(&self, this: &Writer, obj: Option<Object>) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:equals:(Ljava/lang/Object;)Z"]
                    [this this, value obj] -> bool
                )
            }
            fn hash_code(&self, this: &Writer) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:hashCode:()I"] (this this) ->
                    i32
                )
            }
            fn to_string_(&self, this: &Writer) -> Result<Option<String>> {
                call!(
                    #[link_name = "jvm:try:special:java/io/Writer:toString:()Ljava/lang/String;"]
                    (this this) -> object
                )
            }
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => {
                        Upcall::give_object(
                            Self::append_char(self, &upcall.this(), upcall.value(0, 1)),
                        )
                    }
                    1 => {
                        Upcall::give_object(
                            Self::append_char_sequence(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    2 => {
                        Upcall::give_object(
                            Self::append_char_sequence_int_int(
                                self,
                                &upcall.this(),
                                upcall.object(0, 3),
                                upcall.value(1, 3),
                                upcall.value(2, 3),
                            ),
                        )
                    }
                    3 => Upcall::give_value(Self::close(self, &upcall.this())),
                    4 => Upcall::give_value(Self::flush(self, &upcall.this())),
                    5 => {
                        Upcall::give_value(
                            Self::write_int(self, &upcall.this(), upcall.value(0, 1)),
                        )
                    }
                    6 => {
                        Upcall::give_value(
                            Self::write_string(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    7 => {
                        Upcall::give_value(
                            Self::write_string_int_int(
                                self,
                                &upcall.this(),
                                upcall.object(0, 3),
                                upcall.value(1, 3),
                                upcall.value(2, 3),
                            ),
                        )
                    }
                    8 => {
                        Upcall::give_value(
                            Self::write_char_array(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    9 => {
                        Upcall::give_value(
                            Self::write_char_array_int_int(
                                self,
                                &upcall.this(),
                                upcall.object(0, 3),
                                upcall.value(1, 3),
                                upcall.value(2, 3),
                            ),
                        )
                    }
                    10 => {
                        Upcall::give_value(
                            Self::equals(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    11 => Upcall::give_value(Self::hash_code(self, &upcall.this())),
                    12 => Upcall::give_object(Self::to_string_(self, &upcall.this())),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl WriterTrait for ::jvm::__bind::Inherited {}
    }

    pub mod lang {
        pub use ::jvm::java::lang::*;
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Option, PhantomData,
            Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call, class,
        };

        #[repr(transparent)]
        pub struct StackTraceElement<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            StackTraceElement[], "java/lang/StackTraceElement" = 8421511386213675378,
            ::jvm::java::io::Serializable, 12727000887926933352[]
        );
        impl StackTraceElement {
            #[inline]
            pub fn new_string_string_string_int(
                declaring_class: impl Arg<String>,
                method_name: impl Arg<String>,
                file_name: impl Arg<String>,
                line_number: i32,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/StackTraceElement:(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;I)V"]
                    [arg declaring_class, arg method_name, arg file_name, i32 line_number] ->
                    object
                )
            }
            #[inline]
            pub fn new_string_string_string_string_string_string_int(
                class_loader_name: impl Arg<String>,
                module_name: impl Arg<String>,
                module_version: impl Arg<String>,
                declaring_class: impl Arg<String>,
                method_name: impl Arg<String>,
                file_name: impl Arg<String>,
                line_number: i32,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/StackTraceElement:(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;I)V"]
                    [arg class_loader_name, arg module_name, arg module_version, arg
                    declaring_class, arg method_name, arg file_name, i32 line_number] -> object
                )
            }
        }
        impl<View> StackTraceElement<View> {
            pub fn get_class_loader_name(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getClassLoaderName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_class_name(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getClassName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_file_name(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getFileName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_line_number(&self) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getLineNumber:()I"] (this self)
                    -> i32
                )
            }
            pub fn get_method_name(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getMethodName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_module_name(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getModuleName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_module_version(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:getModuleVersion:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn is_native_method(&self) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StackTraceElement:isNativeMethod:()Z"] (this self)
                    -> bool
                )
            }
        }

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct Void<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(Void[], "java/lang/Void" = 17924451739952201737, ::jvm::__bind::Object);

        pub mod reflect {
            pub use ::jvm::java::lang::reflect::*;
        }
    }

    pub mod nio {

        pub mod charset {
            use ::jvm::__bind::{
                Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Object, Option,
                PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
                class,
            };

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Charset<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                Charset[], "java/nio/charset/Charset" = 15688145460058611164,
                ::jvm::java::lang::Comparable < Charset >, 13372052951679704595[Charset]
            );
        }
    }

    pub mod util {
        pub use ::jvm::java::util::*;
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Object, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct Locale<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Locale[], "java/util/Locale" = 4576367135650491361, ::jvm::java::io::Serializable,
            12983710151151345052[], 12727000887926933352[]
        );

        #[repr(transparent)]
        pub struct Spliterator<T = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(Spliterator[T], "java/util/Spliterator" = 17674647433476840186, Object);
        impl<T: Type> Spliterator<T> {
            #[inline]
            pub fn implement(methods: impl SpliteratorTrait<T>) -> Result<Self> {
                let methods = move |upcall| <_ as SpliteratorTrait<
                    T,
                >>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/util/Spliterator:()V:characteristics()I,estimateSize()J,forEachRemaining(Ljava/util/function/Consumer;)V,getComparator()Ljava/util/Comparator;,getExactSizeIfKnown()J,hasCharacteristics(I)Z,tryAdvance(Ljava/util/function/Consumer;)Z,trySplit()Ljava/util/Spliterator;"]
                    [methods methods] -> object
                )
            }
        }
        impl Spliterator<Object> {
            pub const ORDERED: i32 = 16;
            pub const DISTINCT: i32 = 1;
            pub const SORTED: i32 = 4;
            pub const SIZED: i32 = 64;
            pub const NONNULL: i32 = 256;
            pub const IMMUTABLE: i32 = 1024;
            pub const CONCURRENT: i32 = 4096;
            pub const SUBSIZED: i32 = 16384;
        }
        impl<T: Type, View> Spliterator<T, View> {
            pub fn characteristics(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Spliterator:characteristics:()I"]
                    (this self) -> i32
                )
            }
            pub fn estimate_size(&self) -> Result<i64> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Spliterator:estimateSize:()J"]
                    (this self) -> i64
                )
            }
            pub fn for_each_remaining<Form>(
                &self,
                action: impl Lambda<
                    ::jvm::java::util::function::Consumer<T>,
                    Form,
                    ::jvm::java::util::function::Consumer<Object>,
                >,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Spliterator:forEachRemaining:(Ljava/util/function/Consumer;)V"]
                    [this self, lambda action] -> void
                )
            }
            pub fn for_each_remaining_consumer<Form>(
                &self,
                action: impl Lambda<
                    ::jvm::java::util::function::Consumer<T>,
                    Form,
                    ::jvm::java::util::function::Consumer<Object>,
                >,
            ) -> Result<()> {
                Self::for_each_remaining::<Form>(self, action)
            }
            pub fn get_comparator(&self) -> Result<Option<::jvm::java::util::Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Spliterator:getComparator:()Ljava/util/Comparator;"]
                    (this self) -> object
                )
            }
            pub fn get_exact_size_if_known(&self) -> Result<i64> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Spliterator:getExactSizeIfKnown:()J"] (this
                    self) -> i64
                )
            }
            pub fn has_characteristics(&self, characteristics: i32) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Spliterator:hasCharacteristics:(I)Z"] (this
                    self, i32 characteristics) -> bool
                )
            }
            pub fn has_characteristics_int(&self, characteristics: i32) -> Result<bool> {
                Self::has_characteristics(self, characteristics)
            }
            pub fn try_advance<Form>(
                &self,
                consumer: impl Lambda<
                    ::jvm::java::util::function::Consumer<T>,
                    Form,
                    ::jvm::java::util::function::Consumer<Object>,
                >,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Spliterator:tryAdvance:(Ljava/util/function/Consumer;)Z"]
                    [this self, lambda consumer] -> bool
                )
            }
            pub fn try_advance_consumer<Form>(
                &self,
                consumer: impl Lambda<
                    ::jvm::java::util::function::Consumer<T>,
                    Form,
                    ::jvm::java::util::function::Consumer<Object>,
                >,
            ) -> Result<bool> {
                Self::try_advance::<Form>(self, consumer)
            }
            pub fn try_split(&self) -> Result<Option<Spliterator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Spliterator:trySplit:()Ljava/util/Spliterator;"]
                    (this self) -> object
                )
            }
        }
        /// Implements `Spliterator` in Rust. Its function `implement` makes the Java object.
        pub trait SpliteratorTrait<T: Type = Object>: Send + Sync + 'static {
            fn characteristics(&self) -> Result<i32>
            where
                Self: Sized;
            fn estimate_size(&self) -> Result<i64>
            where
                Self: Sized;
            fn for_each_remaining(
                &self,
                this: &Spliterator<T>,
                action: Option<::jvm::java::util::function::Consumer<T>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Spliterator:forEachRemaining:(Ljava/util/function/Consumer;)V"]
                    [this this, value action] -> void
                )
            }
            fn get_comparator(
                &self,
                this: &Spliterator<T>,
            ) -> Result<Option<::jvm::java::util::Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Spliterator:getComparator:()Ljava/util/Comparator;"]
                    (this this) -> object
                )
            }
            fn get_exact_size_if_known(&self, this: &Spliterator<T>) -> Result<i64> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Spliterator:getExactSizeIfKnown:()J"] (this this)
                    -> i64
                )
            }
            fn has_characteristics(
                &self,
                this: &Spliterator<T>,
                characteristics: i32,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Spliterator:hasCharacteristics:(I)Z"] (this this,
                    i32 characteristics) -> bool
                )
            }
            fn try_advance(
                &self,
                consumer: Option<::jvm::java::util::function::Consumer<T>>,
            ) -> Result<bool>
            where
                Self: Sized;
            fn try_split(&self) -> Result<Option<Spliterator<T>>>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::characteristics(self)),
                    1 => Upcall::give_value(Self::estimate_size(self)),
                    2 => {
                        Upcall::give_value(
                            Self::for_each_remaining(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    3 => Upcall::give_object(Self::get_comparator(self, &upcall.this())),
                    4 => Upcall::give_value(Self::get_exact_size_if_known(self, &upcall.this())),
                    5 => {
                        Upcall::give_value(
                            Self::has_characteristics(self, &upcall.this(), upcall.value(0, 1)),
                        )
                    }
                    6 => Upcall::give_value(Self::try_advance(self, upcall.object(0, 1))),
                    7 => Upcall::give_object(Self::try_split(self)),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl<T: Type> SpliteratorTrait<T> for ::jvm::__bind::Inherited {}

        pub mod concurrent {
            use ::jvm::__bind::{
                Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Object, Option,
                PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
                class,
            };

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct CompletableFuture<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                CompletableFuture[T], "java/util/concurrent/CompletableFuture" = 7414767920658833890,
                CompletionStage < T >, 1457843698722710992[T], 14321014077249509809[T]
            );
            ::jvm::__bind::awaitable!(CompletableFuture[T], T);

            #[repr(transparent)]
            pub struct CompletionStage<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                CompletionStage[T], "java/util/concurrent/CompletionStage" = 14321014077249509809,
                Object
            );
            ::jvm::__bind::awaitable!(CompletionStage[T], T);
            impl<T: Type, View> CompletionStage<T, View> {
                pub fn accept_either<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:acceptEither:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/Consumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda consumer] -> object
                    )
                }
                pub fn accept_either_completion_stage_consumer<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    Self::accept_either::<Form>(self, completion_stage, consumer)
                }
                pub fn accept_either_async_completion_stage_consumer<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:acceptEitherAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/Consumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda consumer] -> object
                    )
                }
                pub fn accept_either_async_completion_stage_consumer_executor<Form, Form_>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:acceptEitherAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/Consumer;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda consumer, lambda executor] -> object
                    )
                }
                pub fn apply_to_either<U: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:applyToEither:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda function] -> object
                    )
                }
                pub fn apply_to_either_completion_stage_function<U: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    Self::apply_to_either::<U, Form>(self, completion_stage, function)
                }
                pub fn apply_to_either_async_completion_stage_function<U: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:applyToEitherAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda function] -> object
                    )
                }
                pub fn apply_to_either_async_completion_stage_function_executor<
                    U: Type,
                    Form,
                    Form_,
                >(
                    &self,
                    completion_stage: impl Arg<CompletionStage<T>>,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:applyToEitherAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/Function;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda function, lambda executor] -> object
                    )
                }
                pub fn exceptionally<Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<::jvm::java::lang::Throwable, T>,
                        Form,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:exceptionally:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn exceptionally_function<Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<::jvm::java::lang::Throwable, T>,
                        Form,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    Self::exceptionally::<Form>(self, function)
                }
                pub fn exceptionally_async_function<Form>(
                    &self,
                    r#fn: impl Lambda<
                        ::jvm::java::util::function::Function<::jvm::java::lang::Throwable, T>,
                        Form,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:exceptionallyAsync:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda r#fn] -> object
                    )
                }
                pub fn exceptionally_async_function_executor<Form, Form_>(
                    &self,
                    r#fn: impl Lambda<
                        ::jvm::java::util::function::Function<::jvm::java::lang::Throwable, T>,
                        Form,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:exceptionallyAsync:(Ljava/util/function/Function;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda r#fn, lambda executor] -> object
                    )
                }
                pub fn exceptionally_compose<Form>(
                    &self,
                    r#fn: impl Lambda<
                        ::jvm::java::util::function::Function<
                            ::jvm::java::lang::Throwable,
                            CompletionStage<T>,
                        >,
                        Form,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:exceptionallyCompose:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda r#fn] -> object
                    )
                }
                pub fn exceptionally_compose_function<Form>(
                    &self,
                    r#fn: impl Lambda<
                        ::jvm::java::util::function::Function<
                            ::jvm::java::lang::Throwable,
                            CompletionStage<T>,
                        >,
                        Form,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    Self::exceptionally_compose::<Form>(self, r#fn)
                }
                pub fn exceptionally_compose_async_function<Form>(
                    &self,
                    r#fn: impl Lambda<
                        ::jvm::java::util::function::Function<
                            ::jvm::java::lang::Throwable,
                            CompletionStage<T>,
                        >,
                        Form,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:exceptionallyComposeAsync:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda r#fn] -> object
                    )
                }
                pub fn exceptionally_compose_async_function_executor<Form, Form_>(
                    &self,
                    r#fn: impl Lambda<
                        ::jvm::java::util::function::Function<
                            ::jvm::java::lang::Throwable,
                            CompletionStage<T>,
                        >,
                        Form,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:exceptionallyComposeAsync:(Ljava/util/function/Function;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda r#fn, lambda executor] -> object
                    )
                }
                pub fn handle<U: Type, Form>(
                    &self,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, ::jvm::java::lang::Throwable, U>,
                        Form,
                        ::jvm::java::util::function::BiFunction<
                            Object,
                            ::jvm::java::lang::Throwable,
                            Exactly<U>,
                        >,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:handle:(Ljava/util/function/BiFunction;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda bi_function] -> object
                    )
                }
                pub fn handle_bi_function<U: Type, Form>(
                    &self,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, ::jvm::java::lang::Throwable, U>,
                        Form,
                        ::jvm::java::util::function::BiFunction<
                            Object,
                            ::jvm::java::lang::Throwable,
                            Exactly<U>,
                        >,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    Self::handle::<U, Form>(self, bi_function)
                }
                pub fn handle_async_bi_function<U: Type, Form>(
                    &self,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, ::jvm::java::lang::Throwable, U>,
                        Form,
                        ::jvm::java::util::function::BiFunction<
                            Object,
                            ::jvm::java::lang::Throwable,
                            Exactly<U>,
                        >,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:handleAsync:(Ljava/util/function/BiFunction;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda bi_function] -> object
                    )
                }
                pub fn handle_async_bi_function_executor<U: Type, Form, Form_>(
                    &self,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, ::jvm::java::lang::Throwable, U>,
                        Form,
                        ::jvm::java::util::function::BiFunction<
                            Object,
                            ::jvm::java::lang::Throwable,
                            Exactly<U>,
                        >,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:handleAsync:(Ljava/util/function/BiFunction;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda bi_function, lambda executor] -> object
                    )
                }
                pub fn run_after_both<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:runAfterBoth:(Ljava/util/concurrent/CompletionStage;Ljava/lang/Runnable;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda runnable] -> object
                    )
                }
                pub fn run_after_both_completion_stage_runnable<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    Self::run_after_both::<Form>(self, completion_stage, runnable)
                }
                pub fn run_after_both_async_completion_stage_runnable<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:runAfterBothAsync:(Ljava/util/concurrent/CompletionStage;Ljava/lang/Runnable;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda runnable] -> object
                    )
                }
                pub fn run_after_both_async_completion_stage_runnable_executor<Form, Form_>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:runAfterBothAsync:(Ljava/util/concurrent/CompletionStage;Ljava/lang/Runnable;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda runnable, lambda executor] -> object
                    )
                }
                pub fn run_after_either<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:runAfterEither:(Ljava/util/concurrent/CompletionStage;Ljava/lang/Runnable;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda runnable] -> object
                    )
                }
                pub fn run_after_either_completion_stage_runnable<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    Self::run_after_either::<Form>(self, completion_stage, runnable)
                }
                pub fn run_after_either_async_completion_stage_runnable<Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:runAfterEitherAsync:(Ljava/util/concurrent/CompletionStage;Ljava/lang/Runnable;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda runnable] -> object
                    )
                }
                pub fn run_after_either_async_completion_stage_runnable_executor<Form, Form_>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Object>>,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:runAfterEitherAsync:(Ljava/util/concurrent/CompletionStage;Ljava/lang/Runnable;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda runnable, lambda executor] -> object
                    )
                }
                pub fn then_accept<Form>(
                    &self,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenAccept:(Ljava/util/function/Consumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda consumer] -> object
                    )
                }
                pub fn then_accept_consumer<Form>(
                    &self,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    Self::then_accept::<Form>(self, consumer)
                }
                pub fn then_accept_async_consumer<Form>(
                    &self,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenAcceptAsync:(Ljava/util/function/Consumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda consumer] -> object
                    )
                }
                pub fn then_accept_async_consumer_executor<Form, Form_>(
                    &self,
                    consumer: impl Lambda<
                        ::jvm::java::util::function::Consumer<T>,
                        Form,
                        ::jvm::java::util::function::Consumer<Object>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenAcceptAsync:(Ljava/util/function/Consumer;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda consumer, lambda executor] -> object
                    )
                }
                pub fn then_accept_both<U: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, U>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenAcceptBoth:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/BiConsumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda bi_consumer] -> object
                    )
                }
                pub fn then_accept_both_completion_stage_bi_consumer<U: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, U>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    Self::then_accept_both::<U, Form>(self, completion_stage, bi_consumer)
                }
                pub fn then_accept_both_async_completion_stage_bi_consumer<U: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, U>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenAcceptBothAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/BiConsumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda bi_consumer] -> object
                    )
                }
                pub fn then_accept_both_async_completion_stage_bi_consumer_executor<
                    U: Type,
                    Form,
                    Form_,
                >(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, U>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenAcceptBothAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/BiConsumer;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda bi_consumer, lambda executor] ->
                        object
                    )
                }
                pub fn then_apply<U: Type, Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenApply:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn then_apply_function<U: Type, Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    Self::then_apply::<U, Form>(self, function)
                }
                pub fn then_apply_async_function<U: Type, Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenApplyAsync:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn then_apply_async_function_executor<U: Type, Form, Form_>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, U>,
                        Form,
                        ::jvm::java::util::function::Function<Object, Exactly<U>>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenApplyAsync:(Ljava/util/function/Function;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function, lambda executor] -> object
                    )
                }
                pub fn then_combine<U: Type, V: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, U, V>,
                        Form,
                        ::jvm::java::util::function::BiFunction<Object, Object, Exactly<V>>,
                    >,
                ) -> Result<Option<CompletionStage<V>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenCombine:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/BiFunction;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda bi_function] -> object
                    )
                }
                pub fn then_combine_completion_stage_bi_function<U: Type, V: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, U, V>,
                        Form,
                        ::jvm::java::util::function::BiFunction<Object, Object, Exactly<V>>,
                    >,
                ) -> Result<Option<CompletionStage<V>>> {
                    Self::then_combine::<U, V, Form>(self, completion_stage, bi_function)
                }
                pub fn then_combine_async_completion_stage_bi_function<U: Type, V: Type, Form>(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, U, V>,
                        Form,
                        ::jvm::java::util::function::BiFunction<Object, Object, Exactly<V>>,
                    >,
                ) -> Result<Option<CompletionStage<V>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenCombineAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/BiFunction;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda bi_function] -> object
                    )
                }
                pub fn then_combine_async_completion_stage_bi_function_executor<
                    U: Type,
                    V: Type,
                    Form,
                    Form_,
                >(
                    &self,
                    completion_stage: impl Arg<CompletionStage<Exactly<U>>>,
                    bi_function: impl Lambda<
                        ::jvm::java::util::function::BiFunction<T, U, V>,
                        Form,
                        ::jvm::java::util::function::BiFunction<Object, Object, Exactly<V>>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<V>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenCombineAsync:(Ljava/util/concurrent/CompletionStage;Ljava/util/function/BiFunction;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, arg completion_stage, lambda bi_function, lambda executor] ->
                        object
                    )
                }
                pub fn then_compose<U: Type, Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, CompletionStage<U>>,
                        Form,
                        ::jvm::java::util::function::Function<Object, CompletionStage<Exactly<U>>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenCompose:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn then_compose_function<U: Type, Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, CompletionStage<U>>,
                        Form,
                        ::jvm::java::util::function::Function<Object, CompletionStage<Exactly<U>>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    Self::then_compose::<U, Form>(self, function)
                }
                pub fn then_compose_async_function<U: Type, Form>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, CompletionStage<U>>,
                        Form,
                        ::jvm::java::util::function::Function<Object, CompletionStage<Exactly<U>>>,
                    >,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenComposeAsync:(Ljava/util/function/Function;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn then_compose_async_function_executor<U: Type, Form, Form_>(
                    &self,
                    function: impl Lambda<
                        ::jvm::java::util::function::Function<T, CompletionStage<U>>,
                        Form,
                        ::jvm::java::util::function::Function<Object, CompletionStage<Exactly<U>>>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenComposeAsync:(Ljava/util/function/Function;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda function, lambda executor] -> object
                    )
                }
                pub fn then_run<Form>(
                    &self,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenRun:(Ljava/lang/Runnable;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda runnable] -> object
                    )
                }
                pub fn then_run_runnable<Form>(
                    &self,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    Self::then_run::<Form>(self, runnable)
                }
                pub fn then_run_async_runnable<Form>(
                    &self,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenRunAsync:(Ljava/lang/Runnable;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda runnable] -> object
                    )
                }
                pub fn then_run_async_runnable_executor<Form, Form_>(
                    &self,
                    runnable: impl Lambda<::jvm::java::lang::Runnable, Form>,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<super::super::lang::Void>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:thenRunAsync:(Ljava/lang/Runnable;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda runnable, lambda executor] -> object
                    )
                }
                pub fn to_completable_future(&self) -> Result<Option<CompletableFuture<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:toCompletableFuture:()Ljava/util/concurrent/CompletableFuture;"]
                        (this self) -> object
                    )
                }
                pub fn when_complete<Form>(
                    &self,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, ::jvm::java::lang::Throwable>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:whenComplete:(Ljava/util/function/BiConsumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda bi_consumer] -> object
                    )
                }
                pub fn when_complete_bi_consumer<Form>(
                    &self,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, ::jvm::java::lang::Throwable>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    Self::when_complete::<Form>(self, bi_consumer)
                }
                pub fn when_complete_async_bi_consumer<Form>(
                    &self,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, ::jvm::java::lang::Throwable>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:whenCompleteAsync:(Ljava/util/function/BiConsumer;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda bi_consumer] -> object
                    )
                }
                pub fn when_complete_async_bi_consumer_executor<Form, Form_>(
                    &self,
                    bi_consumer: impl Lambda<
                        ::jvm::java::util::function::BiConsumer<T, ::jvm::java::lang::Throwable>,
                        Form,
                        ::jvm::java::util::function::BiConsumer<Object, Object>,
                    >,
                    executor: impl Lambda<Executor, Form_>,
                ) -> Result<Option<CompletionStage<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/concurrent/CompletionStage:whenCompleteAsync:(Ljava/util/function/BiConsumer;Ljava/util/concurrent/Executor;)Ljava/util/concurrent/CompletionStage;"]
                        [this self, lambda bi_consumer, lambda executor] -> object
                    )
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Executor<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(Executor[], "java/util/concurrent/Executor" = 1080465887244393962, Object);
            impl Executor {
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                    method: impl Fn(::jvm::java::lang::Runnable) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }
            impl ::jvm::__bind::Functional for Executor {
                type Params = (Reference<::jvm::java::lang::Runnable>,);
                type Output = ByValue<()>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/concurrent/Executor:()V:execute(Ljava/lang/Runnable;)V"]
                        (word cell) -> object
                    )
                }
            }
        }

        pub mod function {
            pub use ::jvm::java::util::function::*;
        }

        pub mod stream {
            pub use ::jvm::java::util::stream::*;
        }
    }
}
