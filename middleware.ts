import { type NextRequest, NextResponse } from 'next/server';
import { SESSION_COOKIE } from '@/lib/common/addresses';

/** Only a shortcut to the login screen. Each admin page and handler checks the session itself. */
export function middleware(request: NextRequest): NextResponse {
  if (request.cookies.has(SESSION_COOKIE)) return NextResponse.next();
  return NextResponse.redirect(new URL('/admin', request.url));
}

export const config = { matcher: ['/dashboard', '/admin/:path+'] };
