package ironjar.rt.io;

import java.io.IOException;
import java.net.PortUnreachableException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.UnsupportedAddressTypeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;

/** A failure with Linux's code, and the codes of the JDK's own exceptions. */
public final class Errno extends IOException {
    private static final long serialVersionUID = 1;

    public static final int EPERM = 1;
    public static final int ENOENT = 2;
    public static final int ESRCH = 3;
    public static final int EBADF = 9;
    public static final int EAGAIN = 11;
    public static final int EACCES = 13;
    static final int EEXIST = 17;
    static final int EXDEV = 18;
    public static final int ENODEV = 19;
    public static final int ENOTDIR = 20;
    static final int EISDIR = 21;
    public static final int EINVAL = 22;
    static final int ESPIPE = 29;
    public static final int EPIPE = 32;
    static final int ENOLCK = 37;
    public static final int ENOSYS = 38;
    static final int ENOTEMPTY = 39;
    static final int ELOOP = 40;
    public static final int EOVERFLOW = 75;
    public static final int ENOTSOCK = 88;
    public static final int EDESTADDRREQ = 89;
    public static final int ENOTSUP = 95;
    public static final int EAFNOSUPPORT = 97;
    public static final int EADDRINUSE = 98;
    public static final int EADDRNOTAVAIL = 99;
    public static final int EISCONN = 106;
    public static final int ENOTCONN = 107;
    static final int ECONNREFUSED = 111;
    public static final int EALREADY = 114;
    public static final int EINPROGRESS = 115;

    private final int code;

    public Errno(int code) {
        this.code = code;
    }

    @Override
    public Throwable fillInStackTrace() {
        return this;
    }

    /** Gives 0 where only the {@link #reason} tells. An {@link Error} is no failure of the system, and is thrown. */
    static int of(Object failure) {
        if (failure instanceof Error) {
            throw (Error) failure;
        } else if (failure instanceof Errno) {
            return ((Errno) failure).code;
        } else if (failure instanceof NoSuchFileException) {
            return ENOENT;
        } else if (failure instanceof AccessDeniedException || failure instanceof SecurityException) {
            return EACCES;
        } else if (failure instanceof FileAlreadyExistsException) {
            return EEXIST;
        } else if (failure instanceof AtomicMoveNotSupportedException) {
            return EXDEV;
        } else if (failure instanceof NotDirectoryException) {
            return ENOTDIR;
        } else if (failure instanceof DirectoryNotEmptyException) {
            return ENOTEMPTY;
        } else if (failure instanceof PortUnreachableException) {
            return ECONNREFUSED;
        } else if (failure instanceof UnsupportedAddressTypeException) {
            return EAFNOSUPPORT;
        } else if (failure instanceof UnsupportedOperationException) {
            return ENOTSUP;
        } else if (failure instanceof NotLinkException || failure instanceof IllegalArgumentException) {
            return EINVAL;
        } else if (failure instanceof ClosedChannelException
                || failure instanceof NonReadableChannelException
                || failure instanceof NonWritableChannelException) {
            return EBADF;
        }
        return 0;
    }

    static void abandonWith(Object error) {
        throw (Error) error;
    }

    /** The system's words, without the path or the command, which could be mistaken for them. */
    static byte[] reason(Object failure) {
        Throwable cause = (Throwable) failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String text =
                cause instanceof FileSystemException ? ((FileSystemException) cause).getReason() : cause.getMessage();
        return (text == null || !(cause instanceof IOException) ? cause.toString() : text)
                .getBytes(StandardCharsets.UTF_8);
    }
}
