package kotlinx.coroutines;

import kotlin.coroutines.ContinuationInterceptor;

public abstract class CoroutineDispatcher implements ContinuationInterceptor {}
