#!/usr/bin/env bash
# usage: libraries.sh SOURCES PREFIX
# Builds each library in libraries.tsv as WebAssembly without threads, from the trees that sources.sh
# left, with Emscripten on the path. Most are lists of files with a short configuration, as their own
# builds would spend minutes on probing. One that is built is kept until its recipe changes.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
sources=$1 prefix=$2
include=$prefix/include
jobs=$(getconf _NPROCESSORS_ONLN)
glib_flags=("-I$include/glib-2.0")
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# archive NAME FLAG... -- FILE...
# Each emcc gets many files, as it takes longer to start than most take to compile.
archive() {
    local name=$1 flags=()
    while shift && [ "$1" != -- ]; do flags+=("$1"); done
    shift
    printf '%s\n' "$@" | xargs -n $((($# + jobs - 1) / jobs)) -P "$jobs" \
        emcc -c -w -ffp-contract=off -sSUPPORT_LONGJMP=wasm "${flags[@]}" -I"$include"
    rm -f "$prefix/lib/lib$name.a"
    emar rcs "$prefix/lib/lib$name.a" ./*.o
}

# Prints a header that defines each NAME as 1, and each NAME=VALUE.
defines() {
    printf '%s\n' "$@" | sed '/=/!s/$/=1/; s/=/ /; s/^/#define /'
}

# install_headers FOLDER FILE...
install_headers() {
    mkdir -p "$include/$1"
    cp "${@:2}" "$include/$1"
}

build_zlib() {
    install_headers . zlib.h zconf.h
    archive z -O2 -DHAVE_UNISTD_H -- \
        {adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
}

build_libpng1.6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    install_headers . png.h pngconf.h pnglibconf.h
    archive png -O2 -msimd128 -- png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
}

build_libjpeg-turbo() {
    CFLAGS='-msimd128 -sSUPPORT_LONGJMP=wasm' emcmake cmake -G Ninja -B out -DENABLE_SHARED=OFF \
        -DWITH_{SIMD,TURBOJPEG,ARITH_ENC,ARITH_DEC}=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    ninja -C out jpeg-static
    install_headers . j{peglib,morecfg,error}.h out/jconfig.h
    cp out/libjpeg.a "$prefix/lib"
}

build_libwebp() {
    install_headers webp src/webp/*.h
    archive webp -O2 -msimd128 -DNDEBUG -I. -- src/{enc,dec,dsp,utils}/*.c sharpyuv/*.c
}

build_libyaml() {
    install_headers . include/yaml.h
    defines YAML_VERSION_{MAJOR=0,MINOR=2,PATCH=5,STRING='"0.2.5"'} >config.h
    archive yaml -O2 -DHAVE_CONFIG_H -I. -- src/*.c
}

build_jansson() {
    sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' src/jansson_config.h.in >src/jansson_config.h
    install_headers . src/jansson{,_config}.h
    defines HAVE_{STDINT,UNISTD,FCNTL,SYS_TYPES}_H INITIAL_HASHTABLE_ORDER=3 >src/jansson_private_config.h
    archive jansson -O2 -DHAVE_CONFIG_H -Isrc -- src/*.c
}

build_edge-addition-planarity-suite() {
    install_headers planarity c/*.h
    archive planarity -Os -- c/{listcoll,stack,strbuf}.c \
        c/graph{DFSUtils,DrawPlanar*,Embed,Extensions,IO,Isolator,Nonplanar,OuterplanarObstruction,Tests,Utils}.c
}

build_expat() {
    install_headers . expat/lib/expat{,_external}.h
    defines BYTEORDER=1234 XML_{DTD,NS,GE,CONTEXT_BYTES=1024,DEV_URANDOM} >expat_config.h
    archive expat -Os -I. -- expat/lib/xml{parse,role,tok}.c
}

build_pcre2() {
    cd src
    cp config.h.generic config.h
    cp pcre2.h.generic pcre2.h
    cp pcre2_chartables.c.dist pcre2_chartables.c
    install_headers . pcre2.h
    local files
    mapfile -t files < <(printf '%s\n' pcre2_*.c | grep -vE 'dftables|fuzz|jit_(match|misc|test)|printint|ucptables')
    archive pcre2-8 -Os -DHAVE_{CONFIG_H,MEMMOVE} -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_{UNICODE,PCRE2_8} \
        -- "${files[@]}"
    printf 'Name: PCRE2\nDescription: -\nVersion: 10.42\nCflags: -I%s\n' "$include" \
        >"$PKG_CONFIG_LIBDIR/libpcre2-8.pc"
}

build_glib2.0() {
    # Asking for threads would add -pthread, and with it the need for special headers from the host.
    sed -i -E -e "s/^( *(thread|gvdb|libffi|libz)_dep) = dependency\(.*/\1 = []/" \
        -e "/^subproject\('gvdb'\)/d" -e "/^subdir\('(gthread|gmodule|gio|fuzzing|tools|docs.*)'\)/d" meson.build
    cp "$here/shims/ffi.h" .
    meson setup out --cross-file "$here/shims/emscripten.ini" --wrap-mode nodownload \
        -Ddefault_library=static -Doptimization=s -D{debug,tests,xattr}=false \
        -D{nls,selinux,libmount,libelf,glib_debug}=disabled
    # Emscripten has these in name only.
    sed -i -E '/define HAVE_(POSIX_SPAWN|PTHREAD_GETNAME_NP) /d' out/config.h
    ninja -C out glib/libglib-2.0.a gobject/libgobject-2.0.a
    cp out/glib/libglib-2.0.a out/gobject/{libgobject-2.0.a,glib-mkenums} "$prefix/lib"
    install_headers glib-2.0 glib/glib{,-object}.h out/glib/glibconfig.h
    install_headers glib-2.0/glib glib/*.h
    install_headers glib-2.0/glib/deprecated glib/deprecated/*.h
    install_headers glib-2.0/gobject gobject/*.h gobject/gobjectnotifyqueue.c out/gobject/glib-enumtypes.h
    install_headers glib-2.0/gio gio/{glistmodel,giotypes,gioenums}.h "$here/shims/gio/gio.h"
    archive gio-2.0 -Os -DGIO_COMPILATION -Iout -Iglib "${glib_flags[@]}" -- gio/{glistmodel,gmarshal-internal}.c
}

# It reads only TrueType and OpenType.
build_freetype() {
    sed -i -E '/tt_driver|cff_driver|psaux|psnames|pshinter|sfnt_module|ft_smooth|ft_raster1/!d' \
        include/freetype/config/ftmodule.h
    sed -i -E '/define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|MAC_FONTS|SVG)$/d' include/freetype/config/ftoption.h
    cp -r include/freetype include/ft2build.h "$include"
    archive freetype -Os -DFT2_BUILD_LIBRARY -- \
        src/base/ft{system,init,debug,base,bbox,bdf,bitmap,fstype,glyph,mm,synth,type1}.c \
        src/{truetype/truetype,cff/cff,psaux/psaux,psnames/psnames,pshinter/pshinter,sfnt/sfnt,smooth/smooth,raster/raster}.c
}

build_fontconfig() {
    install_headers fontconfig fontconfig/*.h
    defines _GNU_SOURCE FC_NO_MT HAVE_{DIRENT,FCNTL,STDLIB,STRING,UNISTD,STDINT}_H \
        HAVE_{MKSTEMP,MKDTEMP,RANDOM,READLINK,LSTAT,VPRINTF} \
        HAVE_FT_{GET_BDF_PROPERTY,GET_PS_FONT_INFO,HAS_PS_GLYPH_NAMES,GET_X11_FONT_FORMAT,DONE_MM_VAR} \
        {SIZEOF,ALIGNOF}_VOID_P=4 ALIGNOF_DOUBLE=8 FLEXIBLE_ARRAY_MEMBER= FC_GPERF_SIZE_T=size_t \
        FC_{DEFAULT_FONTS,FONTPATH}='""' FC_CACHEDIR='"/cache/fontconfig"' \
        {FONTCONFIG_PATH,CONFIGDIR,FC_TEMPLATEDIR}='"/etc/fonts"' >config.h
    touch src/fc{,ft}alias{,tail}.h
    local languages
    mapfile -t languages < <(grep -oE '[a-z_]+\.orth' fc-lang/meson.build)
    python3 fc-case/fc-case.py fc-case/CaseFolding.txt --template fc-case/fccase.tmpl.h --output fc-case/fccase.h
    python3 fc-lang/fc-lang.py "${languages[@]}" --template fc-lang/fclang.tmpl.h --output fc-lang/fclang.h \
        --directory fc-lang
    emcc -E -P -I. src/fcobjshash.gperf.h |
        sed -n '/CUT_OUT_BEGIN/,/CUT_OUT_END/!{s/^ *//; s/ *, */,/; /./p}' | gperf --pic -m 100 >src/fcobjshash.h
    archive fontconfig -Os -DHAVE_CONFIG_H -I. -Isrc -- src/*.c
}

build_fribidi() {
    sed -E 's/@FRIBIDI_MAJOR_VERSION@/1/; s/@FRIBIDI_MINOR_VERSION@/0/; s/@FRIBIDI_MICRO_VERSION@/8/
        s/@(FRIBIDI_INTERFACE_VERSION|SIZEOF_INT)@/4/; s/@FRIBIDI_MSVC_BUILD_PLACEHOLDER@//' \
        lib/fribidi-config.h.in >lib/fribidi-config.h
    install_headers . lib/fribidi*.h
    archive fribidi -Os -DHAVE_{STRINGIZE,STDLIB_H,STRING_H} -DSTDC_HEADERS -- \
        lib/fribidi{,-arabic,-bidi,-bidi-types,-brackets,-joining,-joining-types,-mirroring,-run,-shape}.c
}

build_harfbuzz() {
    install_headers . src/hb{,-*}.h
    archive harfbuzz -Os -std=c++14 -fno-{exceptions,rtti,threadsafe-statics} \
        -DHB_NO_{MT,AAT,PRAGMA_GCC_DIAGNOSTIC_ERROR} -DHAVE_FREETYPE -- src/harfbuzz.cc
}

build_pixman() {
    cd pixman
    sed 's/@PIXMAN_VERSION_MAJOR@/0/g; s/@PIXMAN_VERSION_MINOR@/42/g; s/@PIXMAN_VERSION_MICRO@/2/g' \
        pixman-version.h.in >pixman-version.h
    install_headers . pixman{,-version}.h
    local files
    mapfile -t files < <(sed -n '/^libpixman_sources/,/NULL/p' Makefile.sources | grep -oE 'pixman[-a-z0-9]*\.c')
    archive pixman-1 -O2 -msimd128 -fno-strict-aliasing -DPACKAGE=pixman -DPIXMAN_NO_TLS -DHAVE_BUILTIN_CLZ \
        -- "${files[@]}"
}

build_cairo() {
    cd src
    defines CAIRO_FEATURES_H CAIRO_HAS_{{FC,FT,USER}_FONT,PNG_FUNCTIONS,{IMAGE,MIME,OBSERVER,PDF,RECORDING,SVG}_SURFACE} \
        >cairo-features.h
    defines CAIRO_NO_MUTEX SIZEOF_{VOID_P,INT,LONG,SIZE_T}=4 SIZEOF_LONG_LONG=8 \
        HAVE_{STDINT_H,UNISTD_H,UINT64_T,CXX11_ATOMIC_PRIMITIVES,ZLIB,CTIME_R,GMTIME_R,LOCALTIME_R,STRNDUP,FCINIT,FCFINI} \
        HAVE_FT_{GET_X11_FONT_FORMAT,GLYPHSLOT_{EMBOLDEN,OBLIQUE},LOAD_SFNT_TABLE,LIBRARY_SETLCDFILTER} \
        HAVE_FT_{GET_VAR_DESIGN_COORDINATES,DONE_MM_VAR} >config.h
    install_headers . ../cairo-version.h cairo{,-deprecated,-features,-ft,-pdf,-svg}.h
    local files
    # shellcheck disable=SC2016 # make fills these in
    read -ra files < <(echo 'all:; @echo $(foreach part,_ _png_ _pdf_ _svg_ _ft_,$(cairo$(part)sources))' |
        MAKEFLAGS='' make -s -f Makefile.sources -f - all)
    archive cairo -O2 -fno-strict-aliasing -DHAVE_CONFIG_H -D_GNU_SOURCE -I. -- "${files[@]}"
}

build_pango1.0() {
    defines HAVE_{CAIRO,CAIRO_FREETYPE,FREETYPE,FCWEIGHTFROMOPENTYPEDOUBLE,UNISTD_H} \
        PANGO_{BINARY_AGE=5012,INTERFACE_AGE=12} >config.h
    cd pango
    # What it would do on a thread of its own, it does at once.
    sed -i -E 's/thread = g_thread_new \("[^"]*", (\w+), (.*)\);/\1 (\2);/; /g_thread_unref/d' pangofc-fontmap.c
    sed -E 's/#mesondefine (.*)/#define \1 @\1@/
        s/@PANGO_VERSION_MAJOR@/1/g; s/@PANGO_VERSION_MINOR@/50/g; s/@PANGO_VERSION_MICRO@/12/g' \
        pango-features.h.meson >pango-features.h
    listed() { sed -n "/^$1 = \[/,/^]/p" meson.build | grep -oE '[-a-z/]+\.[ch]'; }
    local headers files
    mapfile -t headers < <(listed pango_headers)
    mapfile -t files < <(listed pango_sources)
    for kind in c h; do
        python3 "$prefix/lib/glib-mkenums" --template "pango-enum-types.$kind.template" "${headers[@]}" \
            >"pango-enum-types.$kind"
    done
    install_headers pango ./*.h
    archive pango -Os -DPANGO_COMPILATION -DG_DISABLE_CAST_CHECKS -DG_LOG_DOMAIN='"Pango"' \
        -D{SYSCONFDIR,LIBDIR}='"/etc"' -I.. -I. "${glib_flags[@]}" -- "${files[@]}" pango-enum-types.c \
        pangofc-{font,fontmap,decoder}.c pangocairo-{context,font,fontmap,render,fcfont,fcfontmap}.c
}

mkdir -p "$include" "$PKG_CONFIG_LIBDIR" "$prefix/built"
mapfile -t packages < <(sed '/^#/d' "$here/libraries.tsv" | cut -f1)
for package in "${packages[@]}"; do
    recipe=$(declare -f archive "build_$package"; cat "$here"/shims/{*.*,*/*})
    [ "$recipe" != "$(cat "$prefix/built/$package" 2>/dev/null)" ] || continue
    echo "  WASM $package"
    rm -rf "$prefix/work"
    cp -a "$sources/$package/tree" "$prefix/work"
    # In an "if", bash would run on past the first command that fails.
    trap 'tail -30 "$prefix/log" >&2' ERR
    (cd "$prefix/work"; "build_$package") >"$prefix/log" 2>&1
    echo "$recipe" >"$prefix/built/$package"
    touch "$prefix/changed"
done
rm -rf "$prefix/work"
